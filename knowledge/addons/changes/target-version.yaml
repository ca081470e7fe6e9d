title: an add-on's target that does not run on the cluster
subjects: [platform]
rule: target-support
history: [{ status: rejected }]
bites: start
advice: Bring Kubernetes into that range first, or choose another release of the add-on.
sources: ["each project's own table"]
examples:
  testedIn: test/addons.test.ts
