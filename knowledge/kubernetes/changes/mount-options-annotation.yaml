title: the mount options annotation
subjects: [PersistentVolume]
rule: field-set
with:
  paths: ["metadata.annotations[volume.beta.kubernetes.io/mount-options]"]
  what: annotation {key}
  field: spec.mountOptions
  list: commas
  assumes: no option holds a comma of its own
history: [{ at: "1.31", status: deprecated }]
bites: run
advice: Set `mountOptions`.
sources: [https://github.com/kubernetes/kubernetes/pull/124819, "measured: Warning header of kube-apiserver 1.34"]
fix: { use: annotation-field }
examples:
  flagged:
    - apiVersion: v1
      kind: PersistentVolume
      metadata: { annotations: { volume.beta.kubernetes.io/mount-options: "hard,ro" } }
  quiet: [{ apiVersion: v1, kind: PersistentVolume, spec: { mountOptions: [hard] } }]
