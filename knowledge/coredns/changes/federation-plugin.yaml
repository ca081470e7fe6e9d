title: the `federation` plugin
subjects: [corefile federation]
rule: term
history: [{ at: "1.7", status: absent }]
bites: start
advice: Remove it; it has no successor.
sources: ["coredns/coredns, plugin.cfg at v1.7.0"]
examples:
  flagged: [{ corefile: "federation cluster.local" }]
  quiet: [{ corefile: "cache 30" }]
