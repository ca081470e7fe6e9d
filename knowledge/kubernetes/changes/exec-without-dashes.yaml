title: "`kubectl exec POD COMMAND`"
subjects: [command kubectl exec]
rule: exec-without-dashes
history: [{ at: "1.18", status: deprecated }, { at: "1.31", status: rejected }]
bites: run
advice: Put `--` before the command.
sources: ["measured: kubectl 1.18, 1.30 and 1.31; the release notes say 1.35"]
fix: { use: add-dashes }
examples:
  flagged: [{ run: "kubectl exec -it web -c app bash" }]
  quiet: [{ run: "kubectl exec -n shop web -- ls -l" }, { run: 'kubectl exec web "$@"' }]
