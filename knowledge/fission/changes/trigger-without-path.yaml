title: an HTTPTrigger with no path
subjects: [fission.io/HTTPTrigger]
rule: field-set
with:
  paths: [spec]
  unless: { paths: [spec.relativeurl|prefix], matches: "[^]" }
  what: a trigger with neither `relativeurl` nor `prefix`
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Set one of the two.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { relativeurl: "" }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { relativeurl: /a }
