title: autoscalers measure the function's container alone
subjects: [fission.io/Function]
rule: field-set
with:
  paths: [spec.InvokeStrategy.ExecutionStrategy.ExecutorType]
  matches: ^(newdeploy|container)$
  what: the autoscaler of a {value} function
history: [{ at: "1.25", status: changed, says: uses `ContainerResource` metrics }]
bites: run
advice: >-
  It may start to scale where it never did. See that `MaxScale` is what you want, and that the function has a request.
sources: ["fission/fission@v1.25.0:pkg/executor/util/hpa/hpa.go"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: { ExecutorType: newdeploy } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: { ExecutorType: poolmgr } } }
