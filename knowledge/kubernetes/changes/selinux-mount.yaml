title: volumes are mounted with the pod's SELinux label
subjects: [pod]
rule: field-set
with:
  paths:
    - spec.securityContext.seLinuxOptions.level
    - spec.containers|initContainers.*.securityContext.seLinuxOptions.level
  what: a claim in a pod with an SELinux level
  and: { paths: [spec.volumes.*.persistentVolumeClaim] }
  unless: { paths: [spec.securityContext.seLinuxChangePolicy] }
history: [{ at: "1.37", status: changed, says: cannot be shared on one node with pods of another label }]
bites: start
advice: "If pods with different labels share the volume, set `seLinuxChangePolicy: Recursive`."
sources: [https://github.com/kubernetes/kubernetes/pull/139956]
examples:
  flagged:
    - spec: { securityContext: { seLinuxOptions: { level: s0 } }, volumes: [{ name: data, persistentVolumeClaim: {} }] }
  quiet: [{ spec: { securityContext: { seLinuxOptions: { level: s0 } } } }]
