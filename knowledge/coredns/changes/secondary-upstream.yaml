title: "`upstream` in the `secondary` plugin"
subjects: [corefile secondary upstream]
rule: term
with: { idle: "" }
history: [{ at: "1.8", status: absent }]
bites: start
advice: Remove it; CoreDNS resolves external names through itself.
sources: ["coredns/coredns, plugin/secondary/setup.go at v1.7.0 and v1.8.0"]
fix: { use: edit-term, since: "1.5" }
examples:
  flagged: [{ corefile: "secondary {\nupstream\n}" }]
  quiet: [{ corefile: "file db {\nupstream\n}" }]
