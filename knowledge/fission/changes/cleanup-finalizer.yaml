title: Functions get a finalizer
subjects: [fission.io/Function]
rule: field-set
with: { paths: [kind], what: a Function }
history: [{ at: "1.25", status: changed, says: gets the finalizer `fission.io/function-cleanup`, atMost: info }]
bites: run
advice: Delete Functions before uninstalling Fission, or set the value `finalizerEnabled` to false.
sources: ["fission/fission@v1.25.0:charts/fission-all/values.yaml"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Function
      spec: {}
  quiet: [{ apiVersion: v1, kind: ConfigMap }]
