title: a webhook made from the methods of the API type
subjects: [go file]
rule: go-webhook-on-type
history: [{ at: "0.17", status: deprecated }, { at: "0.20", status: ineffective, says: is not registered }]
bites: run
advice: Give the builder a `CustomDefaulter` with `WithDefaulter`, or a `CustomValidator` with `WithValidator`.
sources: ["kubernetes-sigs/controller-runtime@v0.20.0:pkg/builder/webhook.go"]
examples: { testedIn: test/go/libraries.test.ts }
