title: "`admissionregistration.k8s.io/v1` webhooks must be safe for dry runs"
subjects:
  - admissionregistration.k8s.io/v1 MutatingWebhookConfiguration
  - admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration
rule: field-set
with: { paths: [webhooks.*.sideEffects], matches: ^(Unknown|Some)$, what: "a `sideEffects` of {value}" }
history: [{ status: rejected, says: is refused by v1 }]
bites: write
advice: Make the webhook skip its side effects in a dry run, and say `NoneOnDryRun` or `None`.
sources: ["measured: dry run on kube-apiserver 1.34"]
fix: { use: finish-migration }
examples:
  flagged:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      webhooks: [{ name: a.example.com, clientConfig: {}, sideEffects: Unknown }]
  quiet:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: MutatingWebhookConfiguration
      webhooks: [{ sideEffects: None }]
