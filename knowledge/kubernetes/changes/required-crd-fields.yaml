title: "`apiextensions.k8s.io/v1` CRDs need a scope, versions and schemas"
subjects: [apiextensions.k8s.io/v1 CustomResourceDefinition]
rule: field-missing
with:
  required:
    spec: [scope, versions]
    spec.versions.*: [schema.openAPIV3Schema]
    spec.conversion.webhook: [conversionReviewVersions]
history: [{ status: rejected }]
bites: write
advice: "Add it. A schema must declare each field or say `x-kubernetes-preserve-unknown-fields: true`, or data is lost."
sources: ["measured: dry run on kube-apiserver 1.34"]
fix: { use: finish-migration }
examples:
  flagged:
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      spec: { names: { kind: Widget }, scope: Cluster, versions: [{ name: v1 }] }
  quiet:
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      spec: { names: { kind: Widget }, scope: Cluster, versions: [{ schema: { openAPIV3Schema: { type: object } } }] }
