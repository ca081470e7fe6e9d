title: a kubebuilder webhook marker for versions that are no longer served
subjects: [go file]
rule: go-webhook-marker
bites: run
advice: Match the version that the target serves.
sources: [https://github.com/kubernetes/kubernetes/issues/99352]
examples: { testedIn: test/go/kubernetes.test.ts }
