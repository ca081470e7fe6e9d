title: version `v1beta1` of Cluster API's kinds
subjects:
  - cluster.x-k8s.io/v1beta1
  - addons.cluster.x-k8s.io/v1beta1
  - bootstrap.cluster.x-k8s.io/v1beta1
  - controlplane.cluster.x-k8s.io/v1beta1
  - use of cluster.x-k8s.io/v1beta1
  - use of addons.cluster.x-k8s.io/v1beta1
  - use of bootstrap.cluster.x-k8s.io/v1beta1
  - use of controlplane.cluster.x-k8s.io/v1beta1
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
history: [{ at: "1.11", status: deprecated }]
bites: write
advice: Use `v1beta2`, whose fields differ, before 1.16 stops serving this.
sources: ["kubernetes-sigs/cluster-api, config/crd/bases at each release"]
examples:
  flagged: [{ apiVersion: cluster.x-k8s.io/v1beta1, kind: Cluster }]
  quiet: [{ apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: AWSManagedControlPlane }]
