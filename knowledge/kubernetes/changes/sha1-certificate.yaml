title: a webhook or aggregated server with a SHA-1 certificate
subjects: [count of insecure_sha1_total]
rule: term
with: { what: "a SHA-1 certificate, which {what} has counted," }
history: [{ at: "1.24", status: rejected }]
bites: run
advice: Issue it again with SHA-256. The API server's audit log names the host.
sources: [https://github.com/kubernetes/kubernetes/pull/109024]
examples:
  flagged:
    - |
      # HELP apiserver_webhooks_x509_insecure_sha1_total count
      apiserver_webhooks_x509_insecure_sha1_total 3
  quiet:
    - |
      # HELP apiserver_webhooks_x509_insecure_sha1_total count
      apiserver_webhooks_x509_insecure_sha1_total 0
