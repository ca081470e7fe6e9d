title: a Package's archive of an unknown type
subjects: [fission.io/Package]
rule: field-set
with: { paths: [spec.source|deployment.type], outside: ^(literal|url|)$, what: "{field} of {value}" }
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Use `literal` or `url`.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Package
      spec: { source: { type: git } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Package
      spec: { source: { type: url } }
