title: "`createingress` and `ingressconfig`"
subjects: [fission.io/HTTPTrigger]
rule: field-set
with: { paths: [spec.createingress, spec.ingressconfig.host|path|tls], outside: ^(false|\*|)$, what: "{field}" }
history: [{ at: "1.26", status: deprecated }]
bites: run
advice: Use `routeConfig`, with the provider `ingress` or `gateway`.
sources: ["fission/fission@v1.26.0:pkg/apis/core/v1/types.go"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { createingress: true }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { createingress: false }
