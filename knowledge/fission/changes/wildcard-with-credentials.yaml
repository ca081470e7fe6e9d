title: any origin together with credentials
subjects: [fission.io/HTTPTrigger]
rule: field-set
with:
  paths: [spec.corsConfig.allowCredentials]
  matches: ^true$
  and: { paths: [spec.corsConfig.allowOrigins.*], matches: ^\*$ }
  what: "{key} beside the origin `*`"
history: [{ at: "1.25", status: rejected }]
bites: write
advice: List the origins.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { corsConfig: { allowOrigins: ["*"], allowCredentials: true } }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { corsConfig: { allowOrigins: ["*"] } }
