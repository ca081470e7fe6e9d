title: a pod that shares the node's namespaces
subjects: [fission.io/Environment, fission.io/Function]
rule: field-set
with:
  paths: [spec.runtime|builder.podspec.hostNetwork|hostPID|hostIPC, spec.podspec.hostNetwork|hostPID|hostIPC]
  matches: ^true$
  what: "{key}"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Run this workload outside Fission.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { runtime: { podspec: { hostPID: true } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { runtime: { podspec: { hostPID: false } } }
