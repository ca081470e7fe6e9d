title: Go code that reads the service account token itself
subjects: [go file]
rule: go-word
with:
  matches: '"(/var)?/run/secrets/kubernetes\.io/serviceaccount/token"'
  isString: true
  near: ReadFile
  what: the service account token
history: [{ at: "1.21", status: changed, says: expires and is replaced while the pod runs }]
bites: run
advice: Read the file again from time to time, or set `BearerTokenFile`, which does.
sources: ["Kubernetes 1.21 release notes, gate BoundServiceAccountTokenVolume"]
examples: { testedIn: test/go/kubernetes.test.ts }
