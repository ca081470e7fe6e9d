title: "`awsElasticBlockStore` volumes need a CSI driver"
subjects: [pod, PersistentVolume, storage.k8s.io/StorageClass]
rule: volume-plugin
with: { field: awsElasticBlockStore, provisioner: kubernetes.io/aws-ebs }
history:
  - { at: "1.23", status: changed, says: needs the CSI driver `ebs.csi.aws.com` }
lingers: true
bites: run
advice: Make sure that `ebs.csi.aws.com` is installed before the upgrade. The manifest can stay.
details: >-
  Kubernetes hands these volumes to a CSI driver, which it does not install. Without the driver they are neither
  provisioned nor attached.
sources:
  - "measured: default of the gate CSIMigrationAWS in kube-apiserver 1.23"
  - kubernetes/api@v0.36.0, core/v1/types.go
examples:
  flagged:
    - { spec: { volumes: [{ name: data, awsElasticBlockStore: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { awsElasticBlockStore: {} } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, provisioner: kubernetes.io/aws-ebs }
  quiet:
    - { spec: { volumes: [{ name: awselasticblockstore, emptyDir: {} }] } }
