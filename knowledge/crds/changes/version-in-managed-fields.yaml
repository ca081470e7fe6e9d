title: a dropped version that an object still names in `managedFields`
subjects: [custom]
rule: custom-resource
with: { aspect: managed-fields }
needs: [apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: ineffective }]
bites: run
advice: >-
  Rewrite or clear that entry before the CRD is replaced; server-side apply to the object fails while it is there.
sources: [https://github.com/kubernetes/kubernetes/issues/111937, "measured: kube-apiserver 1.31 and 1.32"]
examples:
  testedIn: test/crds.test.ts
