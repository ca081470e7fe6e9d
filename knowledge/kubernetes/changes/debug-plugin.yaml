title: a plugin named `kubectl-debug`
subjects: [command kubectl debug]
rule: term
history: [{ at: "1.20", status: changed, says: is built in and hides a plugin of that name }]
bites: run
advice: If you mean the plugin, run it as `kubectl-debug`.
sources: [Kubernetes 1.20 release notes, "measured: kubectl 1.20"]
examples:
  flagged: [{ run: "kubectl debug web" }]
  quiet: [{ run: "kubectl-debug web" }]
