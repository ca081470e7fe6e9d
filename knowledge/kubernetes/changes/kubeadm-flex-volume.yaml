title: kubeadm's mount for FlexVolume plugins
subjects: [flag kube-controller-manager --flex-volume-plugin-dir]
rule: term
with: { what: "the folder of {what}" }
history: [{ at: "1.36", status: changed, says: is no longer mounted by kubeadm }]
bites: run
advice: Add it to the controller manager's `extraVolumes`, or move to a CSI driver.
sources: [https://github.com/kubernetes/kubernetes/pull/136423]
examples:
  flagged:
    - {
        apiVersion: kubeadm.k8s.io/v1beta4,
        kind: ClusterConfiguration,
        controllerManager: { extraArgs: [{ name: flex-volume-plugin-dir, value: /opt }] },
      }
  quiet: [{ apiVersion: kubeadm.k8s.io/v1beta4, kind: ClusterConfiguration, clusterName: shop }]
