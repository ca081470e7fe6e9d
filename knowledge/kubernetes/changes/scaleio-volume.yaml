title: in-tree `scaleIO` volumes
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: scaleIO, provisioner: kubernetes.io/scaleio }
history:
  - { at: "1.16", status: deprecated }
  - { at: "1.22", status: ineffective, says: has no driver }
bites: start
advice: Move the data to a volume of Dell's PowerFlex CSI driver.
details: >-
  The API server still accepts the volume, but nothing can provision or mount it, so its pods never start.
sources:
  - https://github.com/kubernetes/kubernetes/pull/101685
  - "measured: Warning header of kube-apiserver 1.34"
examples:
  flagged:
    - { spec: { volumes: [{ name: data, scaleIO: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { scaleIO: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/scaleio }
  quiet:
    - { spec: { volumes: [{ name: scaleio, emptyDir: {} }] } }
