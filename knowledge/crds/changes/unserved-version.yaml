title: a resource in a version that its CRD does not serve
subjects: [custom]
rule: custom-resource
with: { aspect: unserved }
needs: [apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: absent }]
bites: write
advice: Use a version that the CRD serves.
details: The server answers 404. A stored object stays, and can be read in the other versions.
sources: ["measured: kube-apiserver 1.32 and 1.34"]
examples:
  testedIn: test/crds.test.ts
