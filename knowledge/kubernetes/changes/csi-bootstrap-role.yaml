title: the built-in roles for CSI sidecars
subjects: [rbac.authorization.k8s.io/ClusterRoleBinding, rbac.authorization.k8s.io/RoleBinding]
rule: bootstrap-role
with: { names: ["system:csi-external-provisioner", "system:csi-external-attacher"] }
needs: [rbac.authorization.k8s.io/ClusterRole]
history: [{ at: "1.17", status: ineffective, says: is no longer created, atMost: warning }]
bites: run
advice: Define the role yourself, from the sidecar's own manifests.
details: An upgraded cluster keeps the role that it has. In a new one the binding grants nothing.
sources: [https://github.com/kubernetes/kubernetes/pull/84282, "measured: roles of kube-apiserver 1.17"]
examples:
  flagged:
    - apiVersion: rbac.authorization.k8s.io/v1
      kind: ClusterRoleBinding
      roleRef: { kind: ClusterRole, name: "system:csi-external-attacher" }
  quiet:
    - { apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, roleRef: { kind: ClusterRole, name: view } }
