title: the scheduler's profiling is on by default
subjects: [command kube-scheduler]
rule: term
with: { lacks: [profiling], notBeside: { config: "" }, what: profiling of kube-scheduler }
history: [{ at: "1.18", status: changed, says: is on by default, atMost: info }]
bites: run
advice: To turn it off, pass `--profiling=false`. There is no `--enable-profiling`.
sources: [https://github.com/kubernetes/kubernetes/pull/88663, "measured: kube-scheduler 1.18"]
examples:
  flagged: [{ run: "kube-scheduler --v=2" }]
  quiet: [{ run: "kube-scheduler --profiling=false" }]
