title: kubeadm's `extraArgs` in the shape of another version
subjects: [configuration ClusterConfiguration, configuration InitConfiguration, configuration JoinConfiguration]
rule: shape
with:
  paths: [apiServer|controllerManager|scheduler.extraArgs, etcd.local.extraArgs, nodeRegistration.kubeletExtraArgs]
  shapes:
    kubeadm.k8s.io/v1beta1: mapping
    kubeadm.k8s.io/v1beta2: mapping
    kubeadm.k8s.io/v1beta3: mapping
    kubeadm.k8s.io/v1beta4: list
history: [{ status: rejected }]
bites: run
advice: From v1beta4 each flag is an item with `name` and `value`. `kubeadm config migrate` converts an older file.
sources: ["measured: kubeadm 1.32"]
examples:
  flagged:
    - { apiVersion: kubeadm.k8s.io/v1beta4, kind: ClusterConfiguration, apiServer: { extraArgs: { v: "2" } } }
    - { apiVersion: kubeadm.k8s.io/v1beta4, kind: JoinConfiguration, nodeRegistration: { kubeletExtraArgs: {} } }
    - { apiVersion: kubeadm.k8s.io/v1beta3, kind: ClusterConfiguration, scheduler: { extraArgs: [{ name: v }] } }
  quiet:
    - { apiVersion: kubeadm.k8s.io/v1beta3, kind: ClusterConfiguration, apiServer: { extraArgs: { v: "2" } } }
    - { apiVersion: kubeadm.k8s.io/v1beta4, kind: ClusterConfiguration, scheduler: { extraArgs: [{ name: v }] } }
