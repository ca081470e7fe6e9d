title: in-tree `cephfs` volumes
subjects: [pod, PersistentVolume]
rule: volume-plugin
with: { field: cephfs }
history:
  - { at: "1.28", status: deprecated }
  - { at: "1.31", status: ineffective, says: has no driver }
bites: start
advice: Use the CSI driver `cephfs.csi.ceph.com`.
details: >-
  The API server still accepts the volume, but nothing can provision or mount it, so its pods never start.
sources:
  - https://github.com/kubernetes/kubernetes/pull/118143
  - https://github.com/kubernetes/kubernetes/pull/124544
  - "measured: Warning header of kube-apiserver 1.34"
examples:
  flagged:
    - { spec: { volumes: [{ name: data, cephfs: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { cephfs: {} } }
  quiet:
    - { spec: { volumes: [{ name: cephfs, emptyDir: {} }] } }
