title: "`gcePersistentDisk` volumes need a CSI driver"
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: gcePersistentDisk, provisioner: kubernetes.io/gce-pd }
history:
  - { at: "1.23", status: changed, says: needs the CSI driver `pd.csi.storage.gke.io` }
lingers: true
bites: run
advice: Make sure that `pd.csi.storage.gke.io` is installed before the upgrade. The manifest can stay.
details: >-
  Kubernetes hands these volumes to a CSI driver, which it does not install. Without the driver they are neither
  provisioned nor attached.
sources:
  - "measured: default of the gate CSIMigrationGCE in kube-apiserver 1.23"
  - kubernetes/api@v0.36.0, core/v1/types.go
examples:
  flagged:
    - { spec: { volumes: [{ name: data, gcePersistentDisk: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { gcePersistentDisk: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/gce-pd }
  quiet:
    - { spec: { volumes: [{ name: gcepersistentdisk, emptyDir: {} }] } }
