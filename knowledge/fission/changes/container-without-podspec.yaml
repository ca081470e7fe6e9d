title: a container function with no `podspec`
subjects: [fission.io/Function]
rule: field-set
with:
  paths: [spec.InvokeStrategy.ExecutionStrategy.ExecutorType]
  matches: ^container$
  unless: { paths: [spec.podspec] }
  what: executor {value} with no `podspec`
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Give the pod that runs it.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { InvokeStrategy: { ExecutionStrategy: { ExecutorType: container } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { podspec: {}, InvokeStrategy: { ExecutionStrategy: { ExecutorType: container } } }
