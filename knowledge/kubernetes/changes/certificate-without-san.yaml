title: a webhook or aggregated server whose certificate has only a common name
subjects: [count of missing_san_total]
rule: term
with: { what: "a certificate with no subject alternative name, which {what} has counted," }
history: [{ at: "1.19", status: rejected }]
bites: run
advice: Issue it again with the Service's name as a DNS name.
sources: [https://github.com/kubernetes/kubernetes/pull/93264, https://github.com/kubernetes/kubernetes/pull/95396]
examples:
  flagged:
    - |
      # HELP apiserver_webhooks_x509_missing_san_total count
      apiserver_webhooks_x509_missing_san_total 3
  quiet:
    - |
      # HELP apiserver_webhooks_x509_missing_san_total count
      apiserver_webhooks_x509_missing_san_total 0
