title: an Environment's version cannot be changed
subjects: [fission.io/Environment]
rule: field-set
with: { paths: [spec.version], what: "{field}" }
history: [{ at: "1.25", status: changed, says: cannot be changed, atMost: info }]
bites: run
advice: To change it, make a new Environment.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { version: 3 }
  quiet: [{ apiVersion: v1, kind: ConfigMap }]
