title: the storage class annotation
subjects: [PersistentVolumeClaim, PersistentVolume, apps/StatefulSet]
rule: field-set
with:
  paths:
    - metadata.annotations[volume.beta.kubernetes.io/storage-class]
    - spec.volumeClaimTemplates.*.metadata.annotations[volume.beta.kubernetes.io/storage-class]
  what: annotation {key}
  field: spec.storageClassName
  assumes: the object is created anew; the server refuses this edit of most that exist
history: [{ at: "1.8", status: deprecated }]
bites: run
advice: Set `storageClassName` when the object is next created.
sources: ["measured: Warning header of kube-apiserver 1.34"]
fix: { use: annotation-field }
examples:
  flagged:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: { annotations: { volume.beta.kubernetes.io/storage-class: fast } }
  quiet: [{ apiVersion: v1, kind: PersistentVolumeClaim, spec: { storageClassName: fast } }]
