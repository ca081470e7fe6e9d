title: a field that no release has
subjects: [built-in]
rule: fields
with: { problem: unknown, vendors: { qcloudCbs: tke } }
history: [{ status: absent, atMost: warning }]
bites: write
advice: Remove the field, which has never had an effect.
details: >-
  It is misspelt or in the wrong place. kubectl refuses it unless validation is off. For other clients the server drops
  it, with a warning from 1.25.
sources: [OpenAPI documents of each release]
examples:
  flagged: [{ apiVersion: v1, kind: Pod, spec: { containers: [{ name: app, imagePullpolicy: Always }] } }]
  quiet: [{ apiVersion: v1, kind: ConfigMap, data: { anything: goes } }]
