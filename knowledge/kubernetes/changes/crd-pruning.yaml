title: a CRD's schema drops fields that resources hold
subjects: [apiextensions.k8s.io/v1 CustomResourceDefinition]
rule: crd-pruning
needs: [custom, apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: ineffective }]
bites: write
advice: "Declare the fields, or put `x-kubernetes-preserve-unknown-fields: true` on each object that holds them."
details: >-
  Under `v1beta1` a resource kept whatever it was given. Under `v1` the server drops each field that the schema does not
  declare, so a schema of only `type: object` empties every resource. The marker does not reach into declared properties.
sources: ["measured: resources stored and read back on kube-apiserver 1.21 and 1.34"]
examples:
  flagged:
    - |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: { name: widgets.example.com }
      spec: { group: example.com, names: { kind: Widget }, versions: [{ name: v1, schema: { openAPIV3Schema: { type: object } } }] }
      ---
      { apiVersion: example.com/v1, kind: Widget, metadata: { name: one }, spec: { size: 1 } }
  quiet:
    - |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: { name: widgets.example.com }
      spec:
        group: example.com
        names: { kind: Widget }
        versions: [{ name: v1, schema: { openAPIV3Schema: { type: object, x-kubernetes-preserve-unknown-fields: true } } }]
      ---
      { apiVersion: example.com/v1, kind: Widget, metadata: { name: one }, spec: { size: 1 } }
