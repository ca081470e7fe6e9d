title: a negative pool size or grace period
subjects: [fission.io/Environment]
rule: field-set
with: { paths: [spec.poolsize|terminationGracePeriod], matches: ^-, what: "{key} of {value}" }
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Use 0 or more.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { poolsize: -1 }
  quiet:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { poolsize: 0 }
