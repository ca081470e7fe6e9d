title: a kubelet told to use Docker
subjects: [flag kubelet --container-runtime]
rule: term
with: { matches: ^docker$, what: "container runtime {match}" }
history: [{ at: "1.20", status: deprecated }, { at: "1.24", status: rejected }, { at: "1.27", status: ok }]
bites: start
advice: Move the node to containerd, CRI-O or cri-dockerd, and set `--container-runtime-endpoint`.
sources: [https://github.com/kubernetes/kubernetes/pull/94624, Kubernetes 1.24 release notes]
examples:
  at: "1.24"
  flagged: [{ run: "kubelet --container-runtime=docker" }]
  quiet: [{ run: "kubelet --container-runtime=remote" }]
