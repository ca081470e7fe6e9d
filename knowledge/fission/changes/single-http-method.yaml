title: a `method` that is not in capitals
subjects: [fission.io/HTTPTrigger]
rule: field-set
with:
  paths: [spec.method]
  outside: ^(GET|HEAD|POST|PUT|PATCH|DELETE|CONNECT|OPTIONS|TRACE|)$
  what: "{key} of {value}"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Write a standard method in capitals.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { method: get }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { method: "" }
