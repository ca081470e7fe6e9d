title: an Environment's version outside 1 to 3
subjects: [fission.io/Environment]
rule: field-set
with: { paths: [spec.version], outside: "^[123]$", what: "{key} {value}" }
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Use 1, 2 or 3.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { version: 4 }
  quiet:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { version: 3 }
