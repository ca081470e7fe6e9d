title: the values `logger.podSecurityPolicy`
subjects: [settings, helm.toolkit.fluxcd.io/HelmRelease, argoproj.io/Application]
rule: field-set
with:
  paths:
    - logger.podSecurityPolicy
    - fission-all.logger.podSecurityPolicy
    - spec.values.logger.podSecurityPolicy
    - spec.source.helm.valuesObject.logger.podSecurityPolicy
  what: the value `logger.podSecurityPolicy`
mentions: [podSecurityPolicy]
history: [{ at: "1.25", status: ineffective, says: is ignored, atMost: warning }]
bites: run
advice: Remove it, and label the logger's namespace for Pod Security.
sources: ["fission/fission@v1.25.0:charts/fission-all/values.yaml"]
fix: { use: edit-field, since: "1.25" }
examples:
  flagged: [{ settings: { logger: { podSecurityPolicy: { enabled: true } } } }]
  quiet: [{ settings: { podSecurityPolicy: { enabled: true } } }]
