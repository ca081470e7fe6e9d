title: a role that does not let CoreDNS read EndpointSlices
subjects: [rbac.authorization.k8s.io/ClusterRole]
rule: missing-grant
with: { named: coredns$, has: list endpoints, lacks: list endpointslices }
history:
  - { at: "1.8", status: ineffective, says: "is too narrow from patch release 1.8.1 on", atMost: warning }
  - { at: "1.9", status: ineffective, says: is too narrow }
bites: run
advice: Allow `list` and `watch` on `endpointslices` in `discovery.k8s.io`.
sources: ["coredns/coredns, plugin/kubernetes at v1.8.1"]
examples:
  flagged:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: { name: "system:coredns" }
      rules: [{ verbs: [list], resources: [endpoints] }]
  quiet:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRole
      metadata: { name: "system:coredns" }
      rules: [{ verbs: [list], resources: [endpoints, endpointslices] }]
