title: an `ExecutionStrategy` with no `ExecutorType` key
subjects: [fission.io/Function]
rule: field-set
with:
  paths: [spec.InvokeStrategy.ExecutionStrategy]
  unless: { paths: [spec.InvokeStrategy.ExecutionStrategy.ExecutorType] }
  what: an `ExecutionStrategy` with no `ExecutorType` key
  add: { ExecutorType: "" }
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Name the executor. An empty string means what leaving it out meant.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
fix: { use: edit-field }
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: {} } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: { ExecutorType: "" } } }
