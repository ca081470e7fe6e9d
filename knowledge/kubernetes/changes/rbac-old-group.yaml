title: an RBAC rule for a group that no longer has the resource
subjects: [rbac.authorization.k8s.io/Role, rbac.authorization.k8s.io/ClusterRole]
rule: rbac-rule
bites: run
advice: Grant the resource in its new group.
details: >-
  RBAC matches by group and resource. A role that grants a resource only in its old group usually belongs to a program
  that calls only that group, and so needs an upgrade too. It is a warning because another role may grant the new group.
sources: ["measured: access reviews on kube-apiserver 1.22"]
fix: { use: add-rule }
examples:
  flagged:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      rules: [{ apiGroups: [extensions], resources: [ingresses] }]
  quiet:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: Role
      rules: [{ apiGroups: [extensions, networking.k8s.io], resources: [ingresses] }]
