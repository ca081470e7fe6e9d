title: an Environment's own `preStop` hook
subjects: [fission.io/Environment]
rule: clashing-pre-stop
history: [{ at: "1.25", status: ineffective, says: is merged with Fission's `sleep` into an invalid Deployment }]
bites: run
advice: Remove the hook, move it to a sidecar, or set `terminationGracePeriod` to 0.
sources: ["fission/fission@v1.25.0:pkg/executor/util/merge.go", "measured: kube-apiserver 1.32"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { terminationGracePeriod: 360, runtime: { container: { lifecycle: { preStop: { exec: {} } } } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { runtime: { container: { lifecycle: { preStop: { exec: {} } } } } }
