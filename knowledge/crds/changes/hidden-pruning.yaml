title: an installed CRD whose `preserveUnknownFields` hides a schema that prunes
subjects: [apiextensions.k8s.io/CustomResourceDefinition]
rule: hidden-pruning
needs: [apiextensions.k8s.io/CustomResourceDefinition, custom]
history: [{ status: ineffective, atMost: warning }]
bites: run
advice: >-
  Put `x-kubernetes-preserve-unknown-fields: true` in the schema before the CRD is replaced or installed afresh.
details: >-
  A CRD that began as `v1beta1` keeps the flag through `kubectl apply`. Replacing the CRD clears it, and stored
  resources then read back without their undeclared fields.
sources: ["measured: kube-apiserver 1.21 and 1.22"]
examples:
  testedIn: test/crds.test.ts
