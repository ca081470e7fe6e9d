title: a fake client that is not told which kinds have a status
subjects: [go file]
rule: go-fake-status
history: [{ at: "0.15", status: ineffective, says: answers NotFound when the status of a custom resource is written }]
bites: run
advice: Name each custom resource whose status is written in `WithStatusSubresource`.
sources: ["kubernetes-sigs/controller-runtime@v0.15.0:pkg/client/fake/client.go"]
examples: { testedIn: test/go/libraries.test.ts }
