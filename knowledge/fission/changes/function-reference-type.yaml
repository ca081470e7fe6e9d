title: a `functionref` of an unknown type
subjects:
  - fission.io/HTTPTrigger
  - fission.io/TimeTrigger
  - fission.io/KubernetesWatchTrigger
  - fission.io/MessageQueueTrigger
rule: field-set
with: { paths: [spec.functionref.type], outside: ^(name|function-weights)$, what: "{field} of {value}" }
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Use `name` or `function-weights`.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { functionref: { type: Name } }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { functionref: { type: name } }
