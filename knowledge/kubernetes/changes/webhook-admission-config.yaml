title: the v1alpha1 configuration of the webhook plugins
subjects: [configuration WebhookAdmission, configuration AdmissionConfiguration]
rule: field-set
with: { paths: [kind, plugins.*.configuration.kind], matches: ^WebhookAdmission$, what: "v1alpha1 kind {value}" }
history: [{ at: "1.17", status: deprecated }, { at: "1.36", status: absent, says: cannot be read }]
bites: start
advice: Use `apiserver.config.k8s.io/v1` and the kind `WebhookAdmissionConfiguration`.
sources: [https://github.com/kubernetes/kubernetes/pull/137379]
examples:
  flagged: [{ apiVersion: apiserver.config.k8s.io/v1alpha1, kind: WebhookAdmission }]
  quiet: [{ apiVersion: apiserver.config.k8s.io/v1, kind: WebhookAdmissionConfiguration }]
