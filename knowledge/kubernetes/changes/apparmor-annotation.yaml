title: AppArmor profiles given by annotation
subjects: [pod]
rule: profile-annotation
with: { containerPrefix: container.apparmor.security.beta.kubernetes.io/, field: appArmorProfile }
history: [{ at: "1.30", status: deprecated }]
bites: run
advice: Set the container's `securityContext.appArmorProfile`.
details: The API server still copies the annotation into the field.
sources: [https://github.com/kubernetes/kubernetes/pull/123435, "measured: pods stored on kube-apiserver 1.34"]
fix: { use: profile-field, since: "1.30" }
examples:
  flagged:
    - metadata: { annotations: { container.apparmor.security.beta.kubernetes.io/app: runtime/default } }
      spec: { containers: [{ name: app }] }
  quiet: [{ spec: { containers: [{ name: app, securityContext: { appArmorProfile: { type: RuntimeDefault } } }] } }]
