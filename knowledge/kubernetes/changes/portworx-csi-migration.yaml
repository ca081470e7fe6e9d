title: "`portworxVolume` volumes need a CSI driver"
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: portworxVolume, provisioner: kubernetes.io/portworx-volume }
history:
  - { at: "1.31", status: changed, says: needs the CSI driver `pxd.portworx.com` }
  - { at: "1.36", status: changed, says: works only through the CSI driver `pxd.portworx.com` }
lingers: true
bites: run
advice: Make sure that `pxd.portworx.com` is installed before the upgrade. The manifest can stay.
details: >-
  Kubernetes hands these volumes to a CSI driver, which it does not install. Without the driver they are neither
  provisioned nor attached. Until 1.36 a feature gate brings the in-tree driver back.
sources:
  - "measured: default of the gate CSIMigrationPortworx in kube-apiserver 1.31"
  - https://github.com/kubernetes/kubernetes/pull/135322
  - kubernetes/api@v0.36.0, core/v1/types.go
examples:
  flagged:
    - { spec: { volumes: [{ name: data, portworxVolume: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { portworxVolume: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/portworx-volume }
  quiet:
    - { spec: { volumes: [{ name: portworxvolume, emptyDir: {} }] } }
