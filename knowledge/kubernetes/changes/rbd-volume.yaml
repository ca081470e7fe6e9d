title: in-tree `rbd` volumes
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: rbd, provisioner: kubernetes.io/rbd }
history:
  - { at: "1.28", status: deprecated }
  - { at: "1.31", status: ineffective, says: has no driver }
bites: start
advice: Use the CSI driver `rbd.csi.ceph.com`.
details: >-
  The API server still accepts the volume, but nothing can provision or mount it, so its pods never start.
sources:
  - https://github.com/kubernetes/kubernetes/pull/118552
  - https://github.com/kubernetes/kubernetes/pull/124546
  - "measured: Warning header of kube-apiserver 1.34"
examples:
  flagged:
    - { spec: { volumes: [{ name: data, rbd: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { rbd: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/rbd }
  quiet:
    - { spec: { volumes: [{ name: rbd, emptyDir: {} }] } }
