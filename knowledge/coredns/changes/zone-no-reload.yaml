title: "`no_reload` in the `file` and `auto` plugins"
subjects: [corefile file no_reload, corefile auto no_reload]
rule: term
history: [{ at: "1.5", status: absent }]
bites: start
advice: Write `reload 0`.
sources: ["coredns/coredns, plugin/{file,auto}/setup.go at v1.4.0 and v1.5.0"]
examples:
  flagged: [{ corefile: "file db {\nno_reload\n}" }]
  quiet: [{ corefile: "file db {\nreload 0\n}" }]
