title: version `v1alpha3` of Cluster API's kinds
subjects:
  - cluster.x-k8s.io/v1alpha3
  - addons.cluster.x-k8s.io/v1alpha3
  - bootstrap.cluster.x-k8s.io/v1alpha3
  - controlplane.cluster.x-k8s.io/v1alpha3
  - use of cluster.x-k8s.io/v1alpha3
  - use of addons.cluster.x-k8s.io/v1alpha3
  - use of bootstrap.cluster.x-k8s.io/v1alpha3
  - use of controlplane.cluster.x-k8s.io/v1alpha3
rule: product-version
with:
  kinds:
    - Cluster
    - ClusterClass
    - ClusterResourceSet
    - ClusterResourceSetBinding
    - KubeadmConfig
    - KubeadmConfigTemplate
    - KubeadmControlPlane
    - KubeadmControlPlaneTemplate
    - Machine
    - MachineDeployment
    - MachineDrainRule
    - MachineHealthCheck
    - MachinePool
    - MachineSet
history: [{ at: "1.5", status: absent, says: is not served }]
bites: write
advice: Use `v1beta1`; from 1.11, `v1beta2`.
sources: ["kubernetes-sigs/cluster-api, config/crd/bases at each release"]
examples:
  flagged: [{ apiVersion: cluster.x-k8s.io/v1alpha3, kind: Cluster }]
  quiet: [{ apiVersion: controlplane.cluster.x-k8s.io/v1alpha3, kind: AWSManagedControlPlane }]
