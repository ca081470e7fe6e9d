title: a node on cgroup v1
subjects: [Node]
rule: cgroup-version
history: [{ at: "1.35", status: rejected, says: is refused by the kubelet, atMost: warning }]
bites: start
advice: "Move the node to cgroup v2, or set `failCgroupV1: false`."
sources: [https://github.com/kubernetes/kubernetes/pull/134298]
examples:
  flagged: [{ apiVersion: v1, kind: Node, status: { nodeInfo: { osImage: Amazon Linux 2 } } }]
  quiet: [{ apiVersion: v1, kind: Node, status: { nodeInfo: { osImage: Amazon Linux 2023.6 } } }]
