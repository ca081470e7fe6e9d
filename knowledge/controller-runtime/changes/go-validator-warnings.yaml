title: "`Validate*` methods that return no `admission.Warnings`"
subjects: [go file]
rule: go-validator-warnings
history: [{ at: "0.15", status: ineffective, says: are not registered }]
bites: run
advice: Return `(admission.Warnings, error)`.
details: >-
  The builder finds a validator by a type assertion. With the old signatures the code still compiles, unless it asserts
  `webhook.Validator` itself. The builder then logs one line and registers no validating webhook.
sources: ["kubernetes-sigs/controller-runtime@v0.15.0:pkg/builder/webhook.go"]
fix: { use: go-add-warnings }
examples: { testedIn: test/go/libraries.test.ts }
