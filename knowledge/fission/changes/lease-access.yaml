title: a controller that may not hold a Lease
subjects: [rbac.authorization.k8s.io/Role, rbac.authorization.k8s.io/ClusterRole]
rule: missing-grant
with:
  named: ^fission-(executor|buildermgr|kubewatcher|timer|kafka|keda|canaryconfig)$
  has: list pods
  lacks: update leases
history: [{ at: "1.25", status: changed, says: cannot use leader election, atMost: info }]
bites: run
advice: Add the grant before you set `leaderElection.enabled`.
sources: ["fission/fission@v1.25.0:charts/fission-all/templates/_fission-kubernetes-roles.tpl"]
examples:
  flagged:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: fission-executor }
      rules: [{ apiGroups: [""], resources: [pods], verbs: [list] }]
  quiet:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: fission-executor }
      rules: [{ apiGroups: [""], resources: [pods, leases], verbs: [list, update] }]
