title: "`helm upgrade --reuse-values`"
subjects: [flag helm upgrade --reuse-values]
rule: term
with: { command: fission-all|^helm upgrade fission\b, renamed: reset-then-reuse-values, assumes: Helm is 3.14 or later }
mentions: [fission]
history: [{ at: "1.25", status: changed, says: fails on the values that the old release lacks }]
bites: run
advice: Use `--reset-then-reuse-values`.
sources: ["measured: Helm 3.19 with the charts of Fission 1.24 and 1.25"]
fix: { use: edit-term }
examples:
  at: "1.25"
  flagged: [{ run: "helm upgrade -n fn fission fission-charts/fission-all --reuse-values" }]
  quiet: [{ run: "helm upgrade web charts/web --reuse-values # not fission" }]
