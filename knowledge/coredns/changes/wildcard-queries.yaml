title: wildcard queries for Services
subjects: [corefile kubernetes]
rule: term
with: { what: "a query with `*` or `any` to {what}" }
history: [{ at: "1.9", status: changed, says: finds nothing, atMost: info }]
bites: run
advice: Have clients ask for each Service by name.
sources: ["coredns/coredns, notes/coredns-1.9.0.md"]
examples:
  flagged: [{ corefile: "kubernetes cluster.local" }]
  quiet: [{ corefile: "forward . 192.0.2.1" }]
