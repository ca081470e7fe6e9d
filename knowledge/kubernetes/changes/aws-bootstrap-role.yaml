title: the built-in role for the AWS cloud provider
subjects: [rbac.authorization.k8s.io/ClusterRoleBinding, rbac.authorization.k8s.io/RoleBinding]
rule: bootstrap-role
with: { names: ["system:aws-cloud-provider"] }
needs: [rbac.authorization.k8s.io/ClusterRole]
history: [{ at: "1.15", status: ineffective, says: is no longer created, atMost: warning }]
bites: run
advice: Define the role yourself.
details: An upgraded cluster keeps the role that it has. In a new one the binding grants nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/66635]
examples:
  flagged:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      roleRef: { kind: ClusterRole, name: "system:aws-cloud-provider" }
  quiet:
    - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, roleRef: { kind: ClusterRole, name: view } }
