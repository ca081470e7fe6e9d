title: the variable `EXP_LAZY_RESTMAPPER`
subjects: [variable EXP_LAZY_RESTMAPPER]
rule: term
mentions: [EXP_LAZY_RESTMAPPER]
history: [{ at: "1.5", status: ineffective, says: is not used, atMost: warning }]
bites: run
advice: Remove it.
sources: ["kubernetes-sigs/cluster-api@v1.5.0:config/manager/manager.yaml"]
examples:
  flagged: [{ run: "export EXP_LAZY_RESTMAPPER=true" }]
  quiet: [{ run: "export EXP_MACHINE_POOL=true" }]
