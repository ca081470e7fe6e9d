title: the polling functions of `k8s.io/apimachinery/pkg/util/wait`
subjects: [go file]
rule: go-wait-poll
history: [{ at: "0.15", status: deprecated, says: is deprecated by the apimachinery that is required }]
bites: build
advice: Use `wait.PollUntilContextTimeout`, or `wait.PollUntilContextCancel` where the timeout is 0.
details: To the old functions a timeout of 0 means for ever. `PollUntilContextTimeout` gives up at once.
sources: ["kubernetes/apimachinery@v0.27.2:pkg/util/wait/poll.go"]
fix: { use: go-poll }
examples: { testedIn: test/go/libraries.test.ts }
