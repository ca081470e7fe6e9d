title: "`azureFile` volumes need a CSI driver"
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: azureFile, provisioner: kubernetes.io/azure-file }
history:
  - { at: "1.24", status: changed, says: needs the CSI driver `file.csi.azure.com` }
  - { at: "1.28", status: changed, says: works only through the CSI driver `file.csi.azure.com` }
lingers: true
bites: run
advice: Make sure that `file.csi.azure.com` is installed before the upgrade. The manifest can stay.
details: >-
  Kubernetes hands these volumes to a CSI driver, which it does not install. Without the driver they are neither
  provisioned nor attached. Until 1.28 a feature gate brings the in-tree driver back.
sources:
  - "measured: default of the gate CSIMigrationAzureFile in kube-apiserver 1.24"
  - https://github.com/kubernetes/kubernetes/pull/118236
  - kubernetes/api@v0.36.0, core/v1/types.go
examples:
  flagged:
    - { spec: { volumes: [{ name: data, azureFile: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { azureFile: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/azure-file }
  quiet:
    - { spec: { volumes: [{ name: azurefile, emptyDir: {} }] } }
