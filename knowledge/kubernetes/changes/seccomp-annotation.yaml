title: seccomp profiles given by annotation
subjects: [pod]
rule: profile-annotation
with:
  pod: seccomp.security.alpha.kubernetes.io/pod
  containerPrefix: container.seccomp.security.alpha.kubernetes.io/
  field: seccompProfile
  staticPodsAt: "1.25"
history:
  - { at: "1.19", status: deprecated }
  - { at: "1.27", status: ineffective, says: gives the pod no profile }
bites: run
advice: Set `securityContext.seccompProfile`.
details: >-
  Until 1.27 the API server copied the annotation into the field. Afterwards the pod runs unconfined, without an error.
  Static pods do not pass through the server, and lose their profile from 1.25.
sources:
  - https://github.com/kubernetes/kubernetes/pull/114947
  - https://github.com/kubernetes/kubernetes/pull/109819
  - "measured: pods stored on kube-apiserver 1.25 and 1.29"
fix: { use: profile-field, since: "1.19" }
examples:
  flagged:
    - { metadata: { annotations: { seccomp.security.alpha.kubernetes.io/pod: runtime/default } }, spec: {} }
    - metadata: { annotations: { container.seccomp.security.alpha.kubernetes.io/app: localhost/audit.json } }
      spec: { containers: [{ name: app }] }
  quiet: [{ spec: { securityContext: { seccompProfile: { type: RuntimeDefault } } } }]
