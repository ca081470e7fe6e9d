title: several API servers in the `kubernetes` plugin
subjects: [corefile kubernetes endpoint]
rule: term
with: { matches: " ", what: "each value but the first of {what}" }
history: [{ at: "1.4", status: deprecated, says: is ignored }]
bites: run
advice: Keep one, such as a load balancer.
sources: ["coredns/corefile-migration, migration/versions.go"]
fix: { use: keep-first-value, since: "1.4" }
examples:
  flagged: [{ corefile: "kubernetes {\nendpoint https://a https://b\n}" }]
  quiet: [{ corefile: "kubernetes {\nendpoint https://a\n}" }]
