title: pods that talk to the node's Docker
subjects: [pod]
rule: field-set
with: { paths: [spec.volumes.*.hostPath.path], matches: '/docker(shim)?\.sock/?$', what: "host path {value}" }
history:
  - { at: "1.20", status: deprecated, says: "relies on dockershim, which is deprecated" }
  - { at: "1.24", status: ineffective, says: is missing or shows no pods, atMost: warning }
bites: run
advice: Use the socket of the node's container runtime, or build images without a daemon.
details: The kubelet can no longer run pods through Docker. It is a warning because nodes with cri-dockerd still do.
sources: [https://github.com/kubernetes/kubernetes/pull/94624, Kubernetes 1.24 release notes]
examples:
  flagged: [{ spec: { volumes: [{ name: docker, hostPath: { path: /var/run/docker.sock } }] } }]
  quiet: [{ spec: { volumes: [{ name: runtime, hostPath: { path: /run/containerd/containerd.sock } }] } }]
