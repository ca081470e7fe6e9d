title: a pod's grace period shorter than Fission's sleep
subjects: [fission.io/Environment]
rule: exceeds
with: { path: spec.terminationGracePeriod, limit: spec.runtime.podspec.terminationGracePeriodSeconds }
history: [{ at: "1.25", status: ineffective, says: gives an invalid Deployment }]
bites: run
advice: Make the two equal; a `sleep` hook may not outlast the grace period.
sources: ["fission/fission@v1.25.0:pkg/executor/util/merge.go", "measured: kube-apiserver 1.32"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { terminationGracePeriod: 360, runtime: { podspec: { terminationGracePeriodSeconds: 30 } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { terminationGracePeriod: 30, runtime: { podspec: { terminationGracePeriodSeconds: 30 } } }
