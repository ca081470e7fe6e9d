title: a CRD that drops a version which is still stored
subjects: [apiextensions.k8s.io/CustomResourceDefinition]
rule: stored-version
needs: [apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: rejected }]
bites: run
advice: >-
  Rewrite every object, then remove the version from `status.storedVersions`. Or keep it in the CRD with `served:
  false`.
sources: ["measured: kube-apiserver 1.32 and 1.34"]
examples:
  testedIn: test/crds.test.ts
