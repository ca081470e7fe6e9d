title: a kubelet that gives its node a label of Kubernetes itself
subjects: [node-label]
rule: term
with:
  named: >-
    ^(?!([\w.-]+\.)?(kubelet|node)\.kubernetes\.io/|beta\.kubernetes\.io/(arch|instance-type|os)$|(failure-domain\.beta|topology)\.kubernetes\.io/(region|zone)$|kubernetes\.io/(arch|hostname|os)$)([\w.-]+\.)?(kubernetes|k8s)\.io/
history: [{ at: "1.13", status: deprecated }, { at: "1.16", status: rejected }]
bites: start
advice: Use a label under `node.kubernetes.io/` or your own domain, or set it with `kubectl label`.
sources: [https://github.com/kubernetes/kubernetes/pull/79305, "measured: kubelet 1.17 and 1.34"]
examples:
  flagged: [{ run: "kubelet --node-labels=tier=web,node-role.kubernetes.io/worker=" }]
  quiet: [{ run: "kubelet --node-labels=node.kubernetes.io/role=worker,topology.kubernetes.io/zone=a" }]
