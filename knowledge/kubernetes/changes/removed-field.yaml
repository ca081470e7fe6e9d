title: a field that the target no longer has
subjects: [built-in]
rule: fields
with:
  problem: removed
  instead:
    topologyKeys: "`internalTrafficPolicy: Local` or `trafficDistribution`"
    ipFamily: "`ipFamilies` and `ipFamilyPolicy`"
    source: "`resourceClaimName` or `resourceClaimTemplateName`, beside `name`"
    clusterName: a label or an annotation
bites: write
advice: Remove the field.
details: >-
  kubectl refuses an object with a field that the server does not know. Other clients get a warning at most, and the
  server drops the field, so whatever it did stops. A field that is empty loses nothing, and is only a warning.
sources: [OpenAPI documents of each release]
fix: { use: drop-field }
examples:
  flagged:
    - { apiVersion: v1, kind: Service, spec: { topologyKeys: ["*"] } }
    - { apiVersion: v1, kind: Service, spec: { ipFamily: IPv4 } }
    - { apiVersion: v1, kind: ConfigMap, metadata: { clusterName: east } }
    - { apiVersion: v1, kind: Pod, spec: { resourceClaims: [{ name: gpu, source: { resourceClaimName: one } }] } }
  quiet:
    - { apiVersion: v1, kind: Service, spec: { ipFamilies: [IPv4] } }
