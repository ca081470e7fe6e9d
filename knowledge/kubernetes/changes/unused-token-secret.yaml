title: generated token Secrets are cleaned up
subjects: [ServiceAccount]
rule: field-set
with: { paths: [secrets.*.name], matches: "-token-[a-z0-9]{5}$", what: "the generated token {value}" }
history: [{ at: "1.29", status: changed, says: is invalidated after a year without use, atMost: info }]
bites: run
advice: Move any client that seldom uses it to `kubectl create token`.
sources: [https://github.com/kubernetes/kubernetes/pull/120682]
examples:
  flagged: [{ apiVersion: v1, kind: ServiceAccount, secrets: [{ name: ci-token-x7k2p }] }]
  quiet: [{ apiVersion: v1, kind: ServiceAccount, secrets: [{ name: registry }] }]
