title: a chart whose `kubeVersion` leaves out the target
subjects: [helm-chart]
rule: chart-range
history:
  - status: rejected
bites: start
advice: Move to a version of the chart that supports the target, or widen the range once you have tried it there.
details: Helm refuses to install or upgrade such a chart, even if every object in it is fine.
sources: ["helm/helm, pkg/action/action.go"]
examples:
  testedIn: test/real/charts.test.ts
