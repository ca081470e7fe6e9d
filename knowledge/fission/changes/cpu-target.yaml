title: a CPU target outside 0 to 100
subjects: [fission.io/Function]
rule: field-set
with:
  paths: [spec.InvokeStrategy.ExecutionStrategy.TargetCPUPercent]
  outside: ^(\d\d?|100)$
  and: { paths: [spec.InvokeStrategy.ExecutionStrategy.ExecutorType], matches: ^(newdeploy|container)$ }
  what: "{key} of {value}"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Use a percentage.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: { ExecutorType: newdeploy, TargetCPUPercent: 101 } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: { ExecutorType: newdeploy, TargetCPUPercent: 100 } } }
