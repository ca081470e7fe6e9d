title: CORS or ingress settings that do not parse
subjects: [fission.io/HTTPTrigger]
rule: malformed
with:
  fields:
    spec.corsConfig.allowOrigins.*: origin
    spec.corsConfig.maxAge: duration
    spec.ingressconfig.path: posix-regex
history:
  - { status: rejected, says: is refused by the webhook }
  - { at: "1.25", status: ineffective, says: is admitted and makes the router skip the whole route }
bites: run
advice: >-
  An origin is a scheme and host with no path, `maxAge` a Go duration such as `10m`, and the path a POSIX expression.
sources: ["fission/fission@v1.25.0:pkg/router/httpTriggers.go"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { corsConfig: { maxAge: "600" } }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { corsConfig: { maxAge: 10m, allowOrigins: ["https://a.example:8443"] } }
