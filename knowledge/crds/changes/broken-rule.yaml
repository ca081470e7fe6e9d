title: a resource that breaks one of the CRD's CEL rules
subjects: [custom]
rule: custom-resource
with: { aspect: rule }
needs: [apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: rejected }]
bites: write
advice: Change the resource so that the rule holds.
details: >-
  Rules are run as on creation, so one that reads `oldSelf` is left out. A rule that reads an absent key fails, and
  then refuses every update of a stored object.
sources: ["measured: kube-apiserver 1.32 and 1.34"]
examples:
  testedIn: test/crds.test.ts
