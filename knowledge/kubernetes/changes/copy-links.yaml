title: "`kubectl cp` out of a container"
subjects: [command kubectl cp]
rule: term
with: { command: "^kubectl cp \\S+:" }
history: [{ at: "1.16", status: changed, says: no longer copies symbolic links }]
bites: run
advice: Pipe `tar` through `kubectl exec` to keep them.
sources: [https://github.com/kubernetes/kubernetes/pull/82143]
examples:
  flagged: [{ run: "kubectl cp web:/data ." }]
  quiet: [{ run: "kubectl cp . web:/data" }]
