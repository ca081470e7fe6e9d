title: sysctls given by annotation
subjects: [pod]
rule: field-set
with:
  paths: ["metadata.annotations[security.alpha.kubernetes.io/sysctls|security.alpha.kubernetes.io/unsafe-sysctls]"]
  what: annotation {key}
  harmlessIf: { paths: [spec.securityContext.sysctls] }
  field: spec.securityContext.sysctls
  list: name=value
  assumes: the sysctls are still wanted, and the kubelet allows the unsafe ones
history: [{ at: "1.11", status: ineffective, says: sets nothing }]
bites: run
advice: Set `securityContext.sysctls`.
sources: ["measured: Warning header of kube-apiserver 1.34"]
fix: { use: annotation-field, since: "1.11" }
examples:
  flagged: [{ metadata: { annotations: { security.alpha.kubernetes.io/sysctls: kernel.shm_rmid_forced=1 } }, spec: {} }]
  quiet: [{ spec: { securityContext: { sysctls: [{ name: kernel.shm_rmid_forced, value: "1" }] } } }]
