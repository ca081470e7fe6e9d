title: "`networking.k8s.io/v1` Ingress paths need `pathType`"
subjects: [networking.k8s.io/v1 Ingress]
rule: field-missing
with: { required: { spec.rules.*.http.paths.*: [pathType] } }
history: [{ status: rejected }]
bites: write
advice: "Set `pathType: ImplementationSpecific`, which is what older versions filled in."
details: "`Prefix` and `Exact` match other requests than the controller's own rules did."
sources: ["measured: dry run on kube-apiserver 1.34"]
fix: { use: finish-migration }
examples:
  flagged: [{ apiVersion: networking.k8s.io/v1, kind: Ingress, spec: { rules: [{ http: { paths: [{ path: / }] } }] } }]
  quiet:
    - { apiVersion: networking.k8s.io/v1, kind: Ingress, spec: { rules: [{ http: { paths: [{ pathType: Exact }] } }] } }
