title: "`resyncperiod` in the `kubernetes` plugin"
subjects: [corefile kubernetes resyncperiod]
rule: term
with: { idle: "" }
history:
  - { at: "1.5", status: deprecated }
  - { at: "1.6", status: deprecated, says: is ignored }
  - { at: "1.7", status: absent }
bites: start
advice: Remove it.
sources: ["coredns/coredns, plugin/kubernetes/setup.go at v1.7.0", "coredns/corefile-migration, migration/versions.go"]
fix: { use: edit-term }
examples:
  flagged: [{ corefile: "kubernetes {\nresyncperiod 5m\n}" }]
  quiet: [{ corefile: "kubernetes {\nttl 30\n}" }]
