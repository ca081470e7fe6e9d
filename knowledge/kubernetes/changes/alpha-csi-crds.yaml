title: the alpha CSI kinds
subjects: [csi.storage.k8s.io/CSIDriver, csi.storage.k8s.io/CSINodeInfo]
rule: field-set
with: { paths: [apiVersion], what: "an object of {value}" }
history: [{ at: "1.15", status: ineffective, says: is not read by Kubernetes }]
bites: run
advice: Use CSIDriver and CSINode of `storage.k8s.io`.
sources: [https://github.com/kubernetes/kubernetes/pull/75747]
examples:
  flagged: [{ apiVersion: csi.storage.k8s.io/v1alpha1, kind: CSIDriver }]
  quiet: [{ apiVersion: storage.k8s.io/v1, kind: CSIDriver }]
