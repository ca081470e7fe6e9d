title: "`kubectl scale job`"
subjects: [operand of kubectl scale]
rule: term
with: { matches: "^jobs?(?=$|[./])", what: "scaling a {match}" }
history: [{ at: "1.15", status: absent, says: is not possible }]
bites: run
advice: Patch the Job's `spec.parallelism`.
sources: [https://github.com/kubernetes/kubernetes/pull/78445, "measured: kubectl 1.17"]
examples:
  flagged: [{ run: "kubectl scale job/report --replicas=2" }]
  quiet: [{ run: "kubectl scale deployment jobs-api --replicas=2" }]
