title: an executor that may not update Services
subjects: [rbac.authorization.k8s.io/Role, rbac.authorization.k8s.io/ClusterRole]
rule: missing-grant
with: { named: fission.*executor|executor.*fission, has: create services, lacks: update services }
history: [{ at: "1.25", status: changed, says: is too narrow }]
bites: run
advice: Add the grant, or take the roles from the new chart.
sources: ["fission/fission@v1.25.0:charts/fission-all/templates/_fission-kubernetes-roles.tpl"]
examples:
  flagged:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: fission-executor }
      rules: [{ apiGroups: [""], resources: [services], verbs: [create] }]
  quiet:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: fission-executor }
      rules: [{ apiGroups: [""], resources: [services], verbs: [create, update] }]
