title: a CSI volume mounted inline
subjects: [pod]
rule: field-set
with: { paths: [spec.volumes.*.csi], what: "an inline {key} volume" }
history: [{ at: "1.20", status: changed, says: may fail to mount during the upgrade }]
bites: run
advice: Use a claim until the upgrade is done.
sources: ["Tencent TKE's notes for 1.20; not verified on a cluster"]
examples:
  flagged: [{ spec: { volumes: [{ name: data, csi: { driver: example.com } }] } }]
  quiet: [{ spec: { volumes: [{ name: data, emptyDir: {} }] } }]
