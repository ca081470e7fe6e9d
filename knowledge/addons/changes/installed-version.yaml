title: an installed add-on and the Kubernetes releases that it runs on
subjects: [pod, helm-release]
rule: installed-support
history: [{ status: rejected }]
bites: run
advice: Upgrade the add-on.
details: >-
  Add-ons are known by their images, labels and Helm releases. Being outside a range is a warning, unless the chart
  refuses it.
sources: ["each project's own table"]
examples:
  testedIn: test/addons.test.ts
