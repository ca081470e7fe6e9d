title: "`vsphereVolume` volumes need a CSI driver"
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: vsphereVolume, provisioner: kubernetes.io/vsphere-volume }
history:
  - { at: "1.25", status: changed, says: needs the CSI driver `csi.vsphere.vmware.com` }
lingers: true
bites: run
advice: Make sure that `csi.vsphere.vmware.com` is installed before the upgrade. The manifest can stay.
details: >-
  Kubernetes hands these volumes to a CSI driver, which it does not install. Without the driver they are neither
  provisioned nor attached.
sources:
  - "measured: default of the gate CSIMigrationvSphere in kube-apiserver 1.25"
  - kubernetes/api@v0.36.0, core/v1/types.go
examples:
  flagged:
    - { spec: { volumes: [{ name: data, vsphereVolume: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { vsphereVolume: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/vsphere-volume }
  quiet:
    - { spec: { volumes: [{ name: vspherevolume, emptyDir: {} }] } }
