title: a credential plugin asked for v1alpha1
subjects: [configuration Kubeconfig]
rule: field-set
with: { paths: [users.*.user.exec.apiVersion], matches: /v1alpha1$, what: "credential API {value}" }
history: [{ at: "1.24", status: absent }]
bites: run
advice: Update the plugin, and write the kubeconfig again with `client.authentication.k8s.io/v1beta1`.
sources: [https://github.com/kubernetes/kubernetes/pull/108616, "measured: kubectl 1.24"]
examples:
  flagged:
    - {
        apiVersion: v1,
        kind: Config,
        users: [{ user: { exec: { apiVersion: client.authentication.k8s.io/v1alpha1 } } }],
      }
  quiet:
    - {
        apiVersion: v1,
        kind: Config,
        users: [{ user: { exec: { apiVersion: client.authentication.k8s.io/v1beta1 } } }],
      }
