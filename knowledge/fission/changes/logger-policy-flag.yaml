title: "`logger.podSecurityPolicy` set on the command line"
subjects: [flag --set of helm, flag --set-string of helm, flag --set-json of helm]
rule: term
with: { matches: logger\.podSecurityPolicy, what: "the value {match}" }
mentions: [fission-all]
history: [{ at: "1.25", status: ineffective, says: is ignored, atMost: warning }]
bites: run
advice: Remove it, and label the logger's namespace for Pod Security.
sources: ["fission/fission@v1.25.0:charts/fission-all/values.yaml"]
examples:
  flagged: [{ run: "helm upgrade fission charts/fission-all --set a=b,logger.podSecurityPolicy.enabled=true" }]
  quiet: [{ run: "helm upgrade fission charts/fission-all --set logger.enabled=true" }]
