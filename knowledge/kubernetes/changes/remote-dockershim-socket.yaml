title: a remote runtime at dockershim's socket
subjects: [flag kubelet --container-runtime-endpoint, flag kubelet --image-service-endpoint]
rule: term
with:
  matches: '/dockershim(\.sock)?$'
  beside: { container-runtime: ^remote$ }
  what: the dockershim socket in {what}
history: [{ at: "1.24", status: ineffective, says: works only if another runtime listens there, atMost: warning }]
bites: start
advice: Name the runtime's own socket.
details: With `--container-runtime=remote` the kubelet never served this socket, so something else on the node may.
sources: [https://github.com/kubernetes/kubernetes/pull/94624, Kubernetes 1.24 release notes]
examples:
  flagged: [{ run: "kubelet --container-runtime=remote --container-runtime-endpoint=unix:///run/dockershim.sock" }]
  quiet: [{ run: "kubelet --container-runtime-endpoint=unix:///run/dockershim.sock" }]
