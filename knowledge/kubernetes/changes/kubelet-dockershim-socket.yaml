title: a kubelet told to use dockershim's socket
subjects: [flag kubelet --container-runtime-endpoint, flag kubelet --image-service-endpoint]
rule: term
with:
  matches: '/dockershim(\.sock)?$'
  notBeside: { container-runtime: ^remote$ }
  what: the dockershim socket in {what}
history: [{ at: "1.20", status: deprecated }, { at: "1.24", status: ineffective, says: is not served by the kubelet }]
bites: start
advice: Move the node to containerd, CRI-O or cri-dockerd, and name that one's socket.
sources: [https://github.com/kubernetes/kubernetes/pull/94624, Kubernetes 1.24 release notes]
examples:
  flagged: [{ run: "kubelet --container-runtime-endpoint=unix:///var/run/dockershim.sock" }]
  quiet:
    - { run: "kubelet --container-runtime-endpoint=unix:///var/run/cri-dockerd.sock" }
    - { run: "kubelet --container-runtime=remote --container-runtime-endpoint=unix:///run/dockershim.sock" }
