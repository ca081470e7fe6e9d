title: in-tree `flexVolume` volumes
subjects: [pod, PersistentVolume]
rule: volume-plugin
with: { field: flexVolume }
history:
  - { at: "1.23", status: deprecated }
bites: start
advice: Use a CSI driver.
details: >-
  FlexVolume drivers still work. From 1.36 kubeadm no longer mounts their folder into the controller manager, which
  drivers that attach volumes need.
sources:
  - Kubernetes 1.23 release notes
  - https://github.com/kubernetes/kubernetes/pull/136423
examples:
  flagged:
    - { spec: { volumes: [{ name: data, flexVolume: {} }] } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { flexVolume: {} } }
  quiet:
    - { spec: { volumes: [{ name: flexvolume, emptyDir: {} }] } }
