title: a `functionref` whose name is no DNS label
subjects:
  - fission.io/HTTPTrigger
  - fission.io/TimeTrigger
  - fission.io/KubernetesWatchTrigger
  - fission.io/MessageQueueTrigger
rule: field-set
with:
  paths: [spec.functionref.name]
  outside: "^(?=.{1,63}$)[a-z0-9]([-a-z0-9]*[a-z0-9])?$"
  and: { paths: [spec.functionref.type], matches: ^name$ }
  what: "{field} of {value}"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Use at most 63 lower-case letters, digits and dashes.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { functionref: { type: name, name: a.b } }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { functionref: { type: function-weights, name: "" } }
