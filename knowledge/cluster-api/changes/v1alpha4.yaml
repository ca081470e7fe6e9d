title: version `v1alpha4` of Cluster API's kinds
subjects:
  - cluster.x-k8s.io/v1alpha4
  - addons.cluster.x-k8s.io/v1alpha4
  - bootstrap.cluster.x-k8s.io/v1alpha4
  - controlplane.cluster.x-k8s.io/v1alpha4
  - use of cluster.x-k8s.io/v1alpha4
  - use of addons.cluster.x-k8s.io/v1alpha4
  - use of bootstrap.cluster.x-k8s.io/v1alpha4
  - use of controlplane.cluster.x-k8s.io/v1alpha4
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
history: [{ at: "1.5", status: deprecated }, { at: "1.6", status: absent, says: is not served }]
bites: write
advice: Use `v1beta1`; from 1.11, `v1beta2`.
sources: ["kubernetes-sigs/cluster-api, config/crd/bases at each release"]
examples:
  flagged: [{ apiVersion: cluster.x-k8s.io/v1alpha4, kind: Cluster }]
  quiet: [{ apiVersion: controlplane.cluster.x-k8s.io/v1alpha4, kind: AWSManagedControlPlane }]
