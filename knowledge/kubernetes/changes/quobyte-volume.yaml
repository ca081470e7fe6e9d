title: in-tree `quobyte` volumes
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: quobyte, provisioner: kubernetes.io/quobyte }
history:
  - { at: "1.22", status: deprecated }
  - { at: "1.25", status: ineffective, says: has no driver }
bites: start
advice: Use Quobyte's CSI driver.
details: >-
  The API server still accepts the volume, but nothing can provision or mount it, so its pods never start.
sources:
  - https://github.com/kubernetes/kubernetes/pull/111619
  - "measured: Warning header of kube-apiserver 1.34"
examples:
  flagged:
    - { spec: { volumes: [{ name: data, quobyte: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { quobyte: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/quobyte }
  quiet:
    - { spec: { volumes: [{ name: quobyte, emptyDir: {} }] } }
