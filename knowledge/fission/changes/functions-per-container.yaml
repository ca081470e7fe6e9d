title: an unknown `allowedFunctionsPerContainer`
subjects: [fission.io/Environment]
rule: field-set
with: { paths: [spec.allowedFunctionsPerContainer], outside: ^(single|infinite)$, what: "{key} of {value}" }
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Use `single` or `infinite`, or leave it out.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { allowedFunctionsPerContainer: many }
  quiet:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { allowedFunctionsPerContainer: single }
