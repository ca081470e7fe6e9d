title: the `Recycle` reclaim policy
subjects: [PersistentVolume]
rule: field-set
with: { paths: [spec.persistentVolumeReclaimPolicy], matches: ^Recycle$, what: "reclaim policy {value}" }
history: [{ status: deprecated }]
bites: run
advice: Provision volumes through a StorageClass, or use `Retain`.
sources: ["measured: Warning header of kube-apiserver 1.34"]
examples:
  flagged: [{ apiVersion: v1, kind: PersistentVolume, spec: { persistentVolumeReclaimPolicy: Recycle } }]
  quiet: [{ apiVersion: v1, kind: PersistentVolume, spec: { persistentVolumeReclaimPolicy: Retain } }]
