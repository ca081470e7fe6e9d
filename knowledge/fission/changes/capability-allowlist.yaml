title: containers may add no capability but `NET_BIND_SERVICE`
subjects: [fission.io/Environment, fission.io/Function]
rule: field-set
with:
  paths:
    - spec.runtime|builder.container.securityContext.capabilities.add.*
    - spec.runtime|builder.podspec.containers|initContainers.*.securityContext.capabilities.add.*
    - spec.podspec.containers|initContainers.*.securityContext.capabilities.add.*
  outside: ^NET_BIND_SERVICE$
  what: adding capability {value}
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Drop the capability, or run this workload outside Fission.
details: >-
  In a `podspec` only the webhook refuses it, so a dry run against the CRD alone passes. A stored object silently
  loses the capability when its pods are next built.
sources:
  - "measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"
  - "fission/fission@v1.25.0:pkg/apis/core/v1/podspec_safety.go"
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { runtime: { podspec: { containers: [{ securityContext: { capabilities: { add: [SYS_TIME] } } }] } } }
  quiet:
    - apiVersion: fission.io/v1
      kind: Environment
      spec: { runtime: { container: { securityContext: { capabilities: { drop: [SYS_TIME] } } } } }
