title: a pod with a service account of its own
subjects: [fission.io/Environment, fission.io/Function]
rule: field-set
with:
  paths:
    [spec.runtime|builder.podspec.serviceAccount|serviceAccountName, spec.podspec.serviceAccount|serviceAccountName]
  matches: "[^]"
  what: "{key}"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Remove it.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { runtime: { podspec: { serviceAccountName: admin } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { runtime: { podspec: { serviceAccountName: "" } } }
