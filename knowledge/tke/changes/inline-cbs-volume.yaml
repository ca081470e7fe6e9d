title: a CBS disk mounted inline
subjects: [pod]
rule: field-set
with: { paths: [spec.volumes.*.qcloudCbs], what: "an inline {key} volume" }
history: [{ at: "1.20", status: ineffective, says: is not supported }]
bites: run
advice: Mount the disk through a PersistentVolume and a claim.
sources: ["Tencent TKE's notes for 1.20; not verified on a cluster"]
examples:
  flagged: [{ spec: { volumes: [{ name: data, qcloudCbs: { cbsDiskId: disk-1 } }] } }]
  quiet: [{ apiVersion: v1, kind: PersistentVolume, spec: { qcloudCbs: { cbsDiskId: disk-1 } } }]
