title: an event handler or a map function without a context
subjects: [go file]
rule: go-handler-context
history: [{ at: "0.15", status: rejected, says: "takes a `context.Context` first" }]
bites: build
advice: Add a `context.Context` as the first parameter.
details: The fields of `predicate.Funcs` have the same names as those of `handler.Funcs`, and do not change.
sources: ["kubernetes-sigs/controller-runtime@v0.15.0:pkg/handler"]
fix: { use: go-add-context }
examples: { testedIn: test/go/libraries.test.ts }
