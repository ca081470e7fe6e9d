title: a role that writes packages but not their status
subjects: [rbac.authorization.k8s.io/Role, rbac.authorization.k8s.io/ClusterRole]
rule: missing-grant
with: { named: buildermgr, group: fission.io, has: update packages, lacks: update packages/status }
history: [{ at: "1.25", status: changed, says: is too narrow }]
bites: run
advice: Add the grant, or take the roles from the new chart.
sources: ["fission/fission@v1.25.0:charts/fission-all/templates/_fission-component-roles.tpl"]
examples:
  flagged:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: buildermgr }
      rules: [{ apiGroups: [fission.io], resources: [packages], verbs: [update] }]
  quiet:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      metadata: { name: buildermgr }
      rules: [{ apiGroups: [fission.io], resources: [packages, packages/status], verbs: [update] }]
