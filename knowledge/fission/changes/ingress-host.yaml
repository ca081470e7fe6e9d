title: a host under `ingressconfig` that is no DNS name
subjects: [fission.io/HTTPTrigger]
rule: field-set
with:
  paths: [spec.ingressconfig.host]
  outside: '^(\*|(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$'
  what: "{field} of {value}"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Write it in lower case, with no port, and with `*` only as its first label.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { ingressconfig: { host: "a:80" } }
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { ingressconfig: { host: "*.a.*.com" } }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { ingressconfig: { host: "*" } }
