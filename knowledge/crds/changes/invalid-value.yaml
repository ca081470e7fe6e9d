title: a value that does not fit the CRD's schema
subjects: [custom]
rule: custom-resource
with: { aspect: value }
needs: [apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: rejected }]
bites: write
advice: Correct the value.
details: >-
  Types, enums, bounds, patterns, formats, required fields and list keys are checked after defaults are applied. A
  stored object stays readable.
sources: ["measured: kube-apiserver 1.32 and 1.34"]
examples:
  testedIn: test/crds.test.ts
