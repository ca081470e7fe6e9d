title: a field that the CRD does not declare
subjects: [custom]
rule: custom-resource
with: { aspect: pruned }
needs: [apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: ineffective }]
bites: write
advice: Remove the field, or move its value to where the new schema wants it.
details: >-
  The server takes the resource and drops the field; strict validation refuses it. In a stored object the field
  vanishes from reads at once, comes back if the old CRD is restored, and is lost at the next write, even of a label.
sources: ["measured: kube-apiserver 1.32 and 1.34"]
examples:
  testedIn: test/crds.test.ts
