title: a program or a test suite that sets no logger
subjects: [go file]
rule: go-missing-logger
history:
  [{ at: "0.15", status: ineffective, says: loses its logs and prints a stack after 30 seconds, atMost: warning }]
bites: run
advice: Call `ctrl.SetLogger` first, for example with `klog.Background()`.
sources: ["kubernetes-sigs/controller-runtime@v0.15.0:pkg/log/log.go"]
examples: { testedIn: test/go/libraries.test.ts }
