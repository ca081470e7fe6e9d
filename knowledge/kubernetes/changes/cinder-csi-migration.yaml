title: "`cinder` volumes need a CSI driver"
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: cinder, provisioner: kubernetes.io/cinder }
history:
  - { at: "1.21", status: changed, says: needs the CSI driver `cinder.csi.openstack.org` }
  - { at: "1.26", status: changed, says: works only through the CSI driver `cinder.csi.openstack.org` }
lingers: true
bites: run
advice: Make sure that `cinder.csi.openstack.org` is installed before the upgrade. The manifest can stay.
details: >-
  Kubernetes hands these volumes to a CSI driver, which it does not install. Without the driver they are neither
  provisioned nor attached. Until 1.26 a feature gate brings the in-tree driver back.
sources:
  - "measured: default of the gate CSIMigrationOpenStack in kube-apiserver 1.21"
  - https://github.com/kubernetes/kubernetes/pull/67782
  - kubernetes/api@v0.36.0, core/v1/types.go
examples:
  flagged:
    - { spec: { volumes: [{ name: data, cinder: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { cinder: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/cinder }
  quiet:
    - { spec: { volumes: [{ name: cinder, emptyDir: {} }] } }
