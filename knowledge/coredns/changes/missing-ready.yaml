title: a Corefile with no `ready`
subjects: [corefile health]
rule: term
with: { notWith: ready, what: a server block with `health` but no `ready` }
history: [{ at: "1.5", status: changed, says: fails a readiness probe on port 8181, atMost: info }]
bites: run
advice: Add `ready` with the upgrade, if the new Deployment has that probe, as kubeadm's does.
sources: ["coredns/corefile-migration, migration/versions.go"]
examples:
  flagged: [{ corefile: "health" }]
  quiet: [{ corefile: "health\nready" }]
