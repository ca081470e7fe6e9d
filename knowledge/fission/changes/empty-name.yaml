title: a reference with an empty name
subjects: [fission.io/Function, fission.io/Package]
rule: field-set
with: { paths: [spec.environment.name, spec.package.packageref.name], matches: ^$, what: "an empty {field}" }
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Delete the key once the CRDs are upgraded; those of 1.24 require it.
details: The 1.24 CLI writes exactly this for container functions.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
fix: { use: edit-field, since: "1.25" }
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { environment: { name: "", namespace: "" } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { environment: { namespace: "" } }
