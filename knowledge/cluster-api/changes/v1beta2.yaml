title: version `v1beta2` of Cluster API's kinds
subjects:
  - cluster.x-k8s.io/v1beta2
  - addons.cluster.x-k8s.io/v1beta2
  - bootstrap.cluster.x-k8s.io/v1beta2
  - controlplane.cluster.x-k8s.io/v1beta2
  - use of cluster.x-k8s.io/v1beta2
  - use of addons.cluster.x-k8s.io/v1beta2
  - use of bootstrap.cluster.x-k8s.io/v1beta2
  - use of controlplane.cluster.x-k8s.io/v1beta2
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
history: [{ status: absent, says: is not served before Cluster API 1.11 }, { at: "1.11", status: ok }]
bites: write
advice: Use `v1beta1`.
sources: ["kubernetes-sigs/cluster-api, config/crd/bases at each release"]
examples:
  at: "1.10"
  flagged: [{ apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster }]
  quiet: [{ apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: AWSManagedControlPlane }]
