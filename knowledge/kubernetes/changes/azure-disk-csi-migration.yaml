title: "`azureDisk` volumes need a CSI driver"
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: azureDisk, provisioner: kubernetes.io/azure-disk }
history:
  - { at: "1.23", status: changed, says: needs the CSI driver `disk.csi.azure.com` }
  - { at: "1.27", status: changed, says: works only through the CSI driver `disk.csi.azure.com` }
lingers: true
bites: run
advice: Make sure that `disk.csi.azure.com` is installed before the upgrade. The manifest can stay.
details: >-
  Kubernetes hands these volumes to a CSI driver, which it does not install. Without the driver they are neither
  provisioned nor attached. Until 1.27 a feature gate brings the in-tree driver back.
sources:
  - "measured: default of the gate CSIMigrationAzureDisk in kube-apiserver 1.23"
  - https://github.com/kubernetes/kubernetes/pull/116301
  - kubernetes/api@v0.36.0, core/v1/types.go
examples:
  flagged:
    - { spec: { volumes: [{ name: data, azureDisk: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { azureDisk: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/azure-disk }
  quiet:
    - { spec: { volumes: [{ name: azuredisk, emptyDir: {} }] } }
