title: the `ready` plugin before it exists
subjects: [corefile ready]
rule: term
history: [{ status: absent, says: does not exist before CoreDNS 1.5 }, { at: "1.5", status: ok }]
bites: start
advice: Remove it until CoreDNS is upgraded.
sources: ["coredns/coredns, plugin.cfg at v1.5.0"]
examples:
  at: "1.4"
  flagged: [{ corefile: "ready" }]
  quiet: [{ corefile: "health" }]
