title: "`apiextensions.k8s.io/v1` refuses some of what `v1beta1` took"
subjects: [apiextensions.k8s.io/v1 CustomResourceDefinition]
rule: crd-form
history: [{ status: rejected, says: is refused by v1 }]
bites: write
advice: Give each field a `type` outside `anyOf`, `allOf`, `oneOf` and `not`.
details: >-
  v1 requires a structural schema, has no `preserveUnknownFields: true`, and requires an approval annotation on a CRD in
  `k8s.io` or `kubernetes.io`.
sources:
  - kubernetes/apiextensions-apiserver, pkg/apiserver/schema/validation.go
  - "measured: dry run on kube-apiserver 1.34"
fix: { use: finish-migration }
examples:
  flagged:
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      spec: { names: { kind: Widget }, versions: [{ schema: { openAPIV3Schema: { properties: { spec: {} } } } }] }
  quiet:
    - apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      spec: { names: { kind: Widget }, versions: [{ schema: { openAPIV3Schema: { type: object } } }] }
