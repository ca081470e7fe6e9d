title: kubeadm told to use dockershim's socket
subjects: [flag --cri-socket of kubeadm]
rule: term
with: { matches: '/dockershim(\.sock)?$', what: "the dockershim socket in {what}" }
history: [{ at: "1.20", status: deprecated }, { at: "1.24", status: ineffective, says: is not served by the kubelet }]
bites: start
advice: Move the node to containerd, CRI-O or cri-dockerd, and name that one's socket.
details: This covers `--cri-socket`, and `criSocket` in kubeadm's files and in Cluster API's objects.
sources: [https://github.com/kubernetes/kubernetes/pull/106973, https://github.com/kubernetes/kubernetes/pull/94624]
examples:
  flagged:
    - { run: "kubeadm init --cri-socket /var/run/dockershim.sock" }
    - { run: "kubeadm join --cri-socket=npipe:////./pipe/dockershim" }
    - apiVersion: kubeadm.k8s.io/v1beta3
      kind: JoinConfiguration
      nodeRegistration: { criSocket: /var/run/dockershim.sock }
    - apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
      kind: KubeadmConfig
      spec: { initConfiguration: { nodeRegistration: { criSocket: "unix:///var/run/dockershim.sock" } } }
  quiet: [{ run: "kubeadm init --cri-socket unix:///var/run/cri-dockerd.sock" }]
