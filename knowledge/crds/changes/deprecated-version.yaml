title: a resource in a version that its CRD deprecates
subjects: [custom]
rule: custom-resource
with: { aspect: deprecated }
needs: [apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: deprecated }]
bites: write
advice: Move to a newer version.
sources: ["measured: kube-apiserver 1.32 and 1.34"]
examples:
  testedIn: test/crds.test.ts
