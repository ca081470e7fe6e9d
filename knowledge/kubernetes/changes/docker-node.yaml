title: a node that runs its pods through dockershim
subjects: [Node]
rule: docker-runtime
history: [{ at: "1.20", status: deprecated }, { at: "1.24", status: rejected, says: needs cri-dockerd }]
bites: start
advice: Move the node to containerd or CRI-O, or install cri-dockerd.
sources: [https://github.com/kubernetes/kubernetes/pull/94624, Kubernetes 1.24 release notes]
examples:
  flagged: [{ apiVersion: v1, kind: Node, status: { nodeInfo: { containerRuntimeVersion: "docker://20.10.7" } } }]
  quiet:
    - {
        apiVersion: v1,
        kind: Node,
        status: { nodeInfo: { containerRuntimeVersion: "docker://24.0.2", kubeletVersion: v1.26.1 } },
      }
