title: the `proxy` plugin
subjects: [corefile proxy]
rule: term
history: [{ at: "1.4", status: deprecated }, { at: "1.5", status: absent }]
bites: start
advice: Use `forward`.
sources: ["coredns/coredns, plugin.cfg at v1.5.0", "coredns/corefile-migration, migration/versions.go"]
fix: { use: forward-plugin }
examples:
  flagged: [{ corefile: "proxy . /etc/resolv.conf" }]
  quiet: [{ corefile: "forward . /etc/resolv.conf # was proxy" }]
