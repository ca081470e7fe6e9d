title: an HTTP method that is not in capitals
subjects: [fission.io/HTTPTrigger]
rule: field-set
with:
  paths: [spec.methods.*]
  outside: ^(GET|HEAD|POST|PUT|PATCH|DELETE|CONNECT|OPTIONS|TRACE)$
  what: "{value} in `methods`"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Write a standard method in capitals.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { methods: [get] }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { methods: [GET] }
