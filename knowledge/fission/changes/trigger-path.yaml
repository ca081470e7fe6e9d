title: an HTTPTrigger's path that the router keeps for itself, or that is no plain path
subjects: [fission.io/HTTPTrigger]
rule: field-set
with:
  paths: [spec.relativeurl|prefix]
  matches: ^[^/$]|^/$|/\.\.(/|$)|^/(router-healthz|readyz|_version|auth/login)$|^/fission-function/
  what: "{key} of {value}"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Use a path below `/` with no `..`, other than those of the router and `/fission-function/`.
details: A stored trigger keeps being served, but any edit of its `spec` is refused.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { relativeurl: /readyz }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { relativeurl: /readyz/orders }
