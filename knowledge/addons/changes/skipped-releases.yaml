title: an upgrade that skips too many releases of an add-on
subjects: [platform]
rule: skipped-releases
history: [{ status: rejected, atMost: warning }]
bites: start
advice: Upgrade in several steps.
sources: ["each project's own source"]
examples:
  testedIn: test/addons.test.ts
