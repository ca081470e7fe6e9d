title: "`admissionregistration.k8s.io/v1` webhooks need `sideEffects` and `admissionReviewVersions`"
subjects:
  - admissionregistration.k8s.io/v1 MutatingWebhookConfiguration
  - admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration
rule: field-missing
with: { required: { webhooks.*: [sideEffects, admissionReviewVersions] } }
history: [{ status: rejected }]
bites: write
advice: Set `sideEffects` to `None` or `NoneOnDryRun`, and list in `admissionReviewVersions` what the webhook understands.
sources: ["measured: dry run on kube-apiserver 1.34"]
fix: { use: finish-migration }
examples:
  flagged:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      webhooks: [{ name: a.example.com, clientConfig: {} }]
  quiet:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      webhooks: [{ name: a.example.com, clientConfig: {}, sideEffects: None, admissionReviewVersions: [v1] }]
