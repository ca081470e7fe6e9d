title: Go code that reads `SelfLink`
subjects: [go file]
rule: go-word
with: { matches: '\.(Get)?SelfLink\b', on: 'k8s\.io/', orText: 'GetSelfLink|ObjectMeta\.SelfLink' }
history: [{ at: "1.16", status: deprecated }, { at: "1.20", status: ineffective, says: is empty }]
bites: run
advice: Build the path from the object's kind, namespace and name.
sources: [https://github.com/kubernetes/kubernetes/pull/94397]
examples: { testedIn: test/go/kubernetes.test.ts }
