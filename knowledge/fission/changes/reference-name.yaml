title: a reference whose name is no DNS label
subjects: [fission.io/Function, fission.io/Package]
rule: field-set
with:
  paths: [spec.environment.name, spec.package.packageref.name]
  matches: "[^]"
  outside: "^(?=.{1,63}$)[a-z0-9]([-a-z0-9]*[a-z0-9])?$"
  what: "{field} of {value}"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Use at most 63 lower-case letters, digits and dashes.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { environment: { name: Python } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Function
      spec: { environment: { name: python } }
