title: in-tree `storageos` volumes
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: storageos, provisioner: kubernetes.io/storageos }
history:
  - { at: "1.22", status: deprecated }
  - { at: "1.25", status: ineffective, says: has no driver }
bites: start
advice: Move the data to a volume of a CSI driver.
details: >-
  The API server still accepts the volume, but nothing can provision or mount it, so its pods never start.
sources:
  - https://github.com/kubernetes/kubernetes/pull/111620
  - "measured: Warning header of kube-apiserver 1.34"
examples:
  flagged:
    - { spec: { volumes: [{ name: data, storageos: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { storageos: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/storageos }
  quiet:
    - { spec: { volumes: [{ name: storageos, emptyDir: {} }] } }
