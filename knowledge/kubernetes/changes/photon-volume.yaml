title: in-tree `photonPersistentDisk` volumes
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: photonPersistentDisk, provisioner: kubernetes.io/photon-pd }
history:
  - { at: "1.11", status: deprecated }
  - { at: "1.16", status: ineffective, says: has no driver }
bites: start
advice: Move the data to a volume of a CSI driver.
details: >-
  The API server still accepts the volume, but nothing can provision or mount it, so its pods never start.
sources:
  - "measured: Warning header of kube-apiserver 1.34"
examples:
  flagged:
    - { spec: { volumes: [{ name: data, photonPersistentDisk: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { photonPersistentDisk: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/photon-pd }
  quiet:
    - { spec: { volumes: [{ name: photonpersistentdisk, emptyDir: {} }] } }
