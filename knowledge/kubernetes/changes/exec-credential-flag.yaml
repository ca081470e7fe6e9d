title: a credential plugin set up for v1alpha1
subjects: [flag kubectl config set-credentials --exec-api-version]
rule: term
with: { matches: ^client.authentication.k8s.io/v1alpha1$, what: "credential API {match}" }
history: [{ at: "1.24", status: absent }]
bites: run
advice: Update the plugin, and give `client.authentication.k8s.io/v1beta1`.
sources: [https://github.com/kubernetes/kubernetes/pull/108616]
examples:
  flagged: [{ run: "kubectl config set-credentials a --exec-api-version=client.authentication.k8s.io/v1alpha1" }]
  quiet: [{ run: "kubectl config set-credentials a --exec-api-version=client.authentication.k8s.io/v1beta1" }]
