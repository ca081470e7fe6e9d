title: a wildcard host under `ingressconfig`
subjects: [fission.io/HTTPTrigger]
rule: field-set
with:
  paths: [spec.ingressconfig.host]
  # Any other host with a `*` is refused, which `ingress-host` reports.
  matches: '^\*((\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)+$|\..*(\$\{|\uE000))'
  what: "{field} of {value}"
history:
  - { status: rejected, says: is refused by the webhook }
  - { at: "1.25", status: ineffective, says: is admitted and makes the router skip the whole route }
bites: run
advice: Name the host, or use `*` alone.
sources: ["fission/fission@v1.25.0:pkg/router/httpTriggers.go"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { ingressconfig: { host: "*.example.com" } }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { ingressconfig: { host: "*" } }
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { ingressconfig: { host: "*.a.*.com" } }
