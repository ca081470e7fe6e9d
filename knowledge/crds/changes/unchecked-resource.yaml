title: a resource that cannot be held against a CRD
subjects: [custom]
rule: custom-resource
with: { aspect: undefined }
needs: [apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: absent }]
bites: write
advice: Give its CRD with `--crds`.
details: This is reported as a gap, never as a finding.
sources: ["measured: kube-apiserver 1.32 and 1.34"]
examples:
  testedIn: test/crds.test.ts
