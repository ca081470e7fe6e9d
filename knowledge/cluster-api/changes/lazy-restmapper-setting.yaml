title: "`EXP_LAZY_RESTMAPPER` in clusterctl's settings"
subjects: [settings]
rule: field-set
with: { paths: [EXP_LAZY_RESTMAPPER, variables|env.EXP_LAZY_RESTMAPPER], what: "{key}" }
mentions: [EXP_LAZY_RESTMAPPER]
history: [{ at: "1.5", status: ineffective, says: is not used, atMost: warning }]
bites: run
advice: Remove it.
sources: ["kubernetes-sigs/cluster-api@v1.5.0:config/manager/manager.yaml"]
fix: { use: edit-field, since: "1.5" }
examples:
  flagged: [{ settings: { EXP_LAZY_RESTMAPPER: "true", EXP_MACHINE_POOL: "true" } }]
  quiet: [{ settings: { note: EXP_LAZY_RESTMAPPER } }]
