title: "`upstream` in the `kubernetes` plugin"
subjects: [corefile kubernetes upstream]
rule: term
with: { idle: "" }
history:
  - { at: "1.4", status: deprecated }
  - { at: "1.5", status: deprecated, says: is ignored }
  - { at: "1.7", status: absent }
bites: start
advice: Remove it; CoreDNS resolves external names through itself.
sources: ["coredns/coredns, plugin/kubernetes/setup.go at v1.7.0", "coredns/corefile-migration, migration/versions.go"]
fix: { use: edit-term, since: "1.5" }
examples:
  flagged: [{ corefile: "kubernetes {\nupstream\n}" }]
  quiet: [{ corefile: "file db {\nupstream\n}" }]
