title: a path under `ingressconfig` with no leading slash
subjects: [fission.io/HTTPTrigger]
rule: field-set
with: { paths: [spec.ingressconfig.path], outside: ^(/|$), what: "{field} of {value}" }
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Start it with `/`.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { ingressconfig: { path: api } }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { ingressconfig: { path: /api } }
