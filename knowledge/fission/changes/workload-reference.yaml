title: "`workloadRef` in a pod spec"
subjects: [fission.io/Environment, fission.io/Function, fission.io/MessageQueueTrigger]
rule: field-set
with: { paths: [spec.runtime|builder.podspec.workloadRef, spec.podspec.workloadRef], what: "field {key}" }
history: [{ at: "1.25", status: ineffective, says: is dropped by the server }]
bites: write
advice: Use `schedulingGroup`.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { runtime: { podspec: { workloadRef: { name: a } } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { runtime: { podspec: {} } }
