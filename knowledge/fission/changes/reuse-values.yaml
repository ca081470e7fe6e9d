title: "`helm upgrade --reuse-values`"
subjects: [flag helm upgrade --reuse-values]
rule: term
with:
  # A call that pins a chart before 1.25 does not make this upgrade.
  command: ^(?!.*fission-all[-:]v?1\.(1?\d|2[0-4])\.)(.*fission-all|helm upgrade fission\b)
  notBeside: { version: '^[~=]?v?1\.(1?\d|2[0-4])\b' }
  renamed: reset-then-reuse-values
  assumes: Helm is 3.14 or later
mentions: [fission]
history: [{ at: "1.25", status: changed, says: fails on the values that the old release lacks }]
bites: run
advice: Use `--reset-then-reuse-values`.
sources: ["measured: Helm 3.19 with the charts of Fission 1.24 and 1.25"]
fix: { use: edit-term }
examples:
  at: "1.25"
  flagged:
    - { run: "helm upgrade -n fn fission fission-charts/fission-all --reuse-values" }
    - { run: "helm upgrade fission fission-charts/fission-all --version 1.25.0 --reuse-values" }
  quiet:
    - { run: "helm upgrade web charts/web --reuse-values # not fission" }
    - { run: "helm upgrade fission fission-charts/fission-all --version 1.24.0 --reuse-values" }
    - { run: "helm upgrade fission ./fission-all-v1.24.0.tgz --reuse-values" }
