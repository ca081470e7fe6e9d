title: a scaled function with no `MaxScale` above 0
subjects: [fission.io/Function]
rule: field-set
with:
  paths: [spec.InvokeStrategy.ExecutionStrategy.ExecutorType]
  matches: ^(newdeploy|container)$
  unless: { paths: [spec.InvokeStrategy.ExecutionStrategy.MaxScale], matches: "^[1-9$]" }
  what: executor {value} with no `MaxScale` above 0
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Set the largest scale.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: { ExecutorType: newdeploy } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: { ExecutorType: newdeploy, MaxScale: 1 } } }
