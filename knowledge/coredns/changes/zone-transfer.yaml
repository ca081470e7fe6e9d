title: "`transfer to` in the `file`, `auto` and `secondary` plugins"
subjects: [corefile file transfer, corefile auto transfer, corefile secondary transfer]
rule: term
with: { matches: ^to\b, what: "{what}, with `to`," }
history: [{ at: "1.8", status: absent }]
bites: start
advice: Use the `transfer` plugin. `transfer from` stays in `secondary`.
sources: ["coredns/coredns, plugin/{file,auto,secondary}/setup.go and plugin/pkg/parse/parse.go at v1.7.1 and v1.8.0"]
examples:
  flagged:
    - { corefile: "file db {\ntransfer to *\n}" }
    - { corefile: "auto {\ntransfer to *\n}" }
    - { corefile: "secondary {\ntransfer from 192.0.2.1\ntransfer to *\n}" }
  quiet: [{ corefile: "secondary {\ntransfer from 192.0.2.1\n}" }, { corefile: "transfer {\nto *\n}" }]
