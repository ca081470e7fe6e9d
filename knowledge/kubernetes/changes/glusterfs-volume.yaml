title: in-tree `glusterfs` volumes
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: glusterfs, provisioner: kubernetes.io/glusterfs }
history:
  - { at: "1.25", status: deprecated }
  - { at: "1.26", status: ineffective, says: has no driver }
bites: start
advice: Mount the share through a CSI driver or NFS.
details: >-
  The API server still accepts the volume, but nothing can provision or mount it, so its pods never start.
sources:
  - https://github.com/kubernetes/kubernetes/pull/112015
  - "measured: Warning header of kube-apiserver 1.34"
examples:
  flagged:
    - { spec: { volumes: [{ name: data, glusterfs: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { glusterfs: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/glusterfs }
  quiet:
    - { spec: { volumes: [{ name: glusterfs, emptyDir: {} }] } }
