title: a kind in an API version that no release serves
subjects: [built-in]
rule: unknown-api
history: [{ status: absent }]
bites: write
advice: Correct `apiVersion` or `kind`.
details: >-
  The group belongs to Kubernetes, or has no dot and so cannot be a CRD's, but no known release serves this kind in it.
  It is a slip, or an API older than the oldest known release.
sources: [discovery and OpenAPI documents of each release]
examples:
  flagged:
    - { apiVersion: apps/v2, kind: Deployment }
    - { apiVersion: app/v1, kind: Deployment }
    - { apiVersion: v1, kind: Configmap }
  quiet:
    - { apiVersion: example.com/v1, kind: Deployment }
    - { apiVersion: v1, kind: ConfigMap }
