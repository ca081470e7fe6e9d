title: a kubeconfig with a user name and password
subjects: [configuration Kubeconfig]
rule: field-set
with: { paths: [users.*.user.password], what: "a login by `username` and {key}" }
history: [{ at: "1.16", status: deprecated }, { at: "1.19", status: rejected, says: is refused by the API server }]
bites: run
advice: Use a token or a certificate, unless a proxy in front of the server checks the password.
sources: [https://github.com/kubernetes/kubernetes/pull/89069]
examples:
  flagged: [{ apiVersion: v1, kind: Config, users: [{ user: { username: admin, password: secret } }] }]
  quiet: [{ apiVersion: v1, kind: Config, users: [{ user: { token: secret } }] }]
