title: a `MinScale` above the `MaxScale`
subjects: [fission.io/Function]
rule: exceeds
with:
  path: spec.InvokeStrategy.ExecutionStrategy.MinScale
  limit: spec.InvokeStrategy.ExecutionStrategy.MaxScale
  and: { paths: [spec.InvokeStrategy.ExecutionStrategy.ExecutorType], matches: ^(newdeploy|container)$ }
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Make the smallest scale no more than the largest.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: { ExecutorType: newdeploy, MinScale: 3, MaxScale: 2 } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: { ExecutorType: newdeploy, MinScale: 2, MaxScale: 2 } } }
