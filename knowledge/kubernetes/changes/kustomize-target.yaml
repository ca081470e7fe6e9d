title: a kustomize target that misses its object by API version
subjects: [patch-target]
rule: stale-target
history:
  - status: ineffective
bites: run
advice: Name the object's own group and version, or leave both out.
details: A target that matches nothing is no error to kustomize, so the patch is lost when the object is migrated.
sources: ["measured: kustomize 5.8.1", "https://github.com/kubernetes-sigs/kustomize/issues/4379"]
fix:
  use: retarget-patch
examples:
  testedIn: test/real/kustomize.test.ts
