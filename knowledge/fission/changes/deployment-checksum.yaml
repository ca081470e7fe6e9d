title: a checksum of the deployment archive that is not SHA-256
subjects: [fission.io/Package]
rule: field-set
with:
  paths: [spec.deployment.checksum]
  and: { paths: [spec.deployment.checksum.type|sum], matches: "[^]" }
  unless: { paths: [spec.deployment.checksum.type], matches: ^sha256$ }
  what: "{field} without `type: sha256`"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Give a SHA-256 sum and its type.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Package
      spec: { deployment: { checksum: { sum: abc } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Package
      spec: { deployment: { checksum: {} } }
