title: kubectl's built-in logins for Google and Azure
subjects: [configuration Kubeconfig]
rule: field-set
with: { paths: [users.*.user.auth-provider.name], matches: ^(gcp|azure)$, what: "auth provider {value}" }
history: [{ at: "1.22", status: deprecated }, { at: "1.26", status: absent }]
bites: run
advice: Use `gke-gcloud-auth-plugin` or `kubelogin` as an `exec` plugin.
sources: [https://github.com/kubernetes/kubernetes/pull/112341]
examples:
  flagged: [{ apiVersion: v1, kind: Config, users: [{ user: { auth-provider: { name: gcp } } }] }]
  quiet: [{ apiVersion: v1, kind: Config, users: [{ user: { auth-provider: { name: oidc } } }] }]
