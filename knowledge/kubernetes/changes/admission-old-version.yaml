title: an admission rule for versions that are no longer served
subjects:
  - admissionregistration.k8s.io/MutatingWebhookConfiguration
  - admissionregistration.k8s.io/ValidatingWebhookConfiguration
  - admissionregistration.k8s.io/ValidatingAdmissionPolicy
  - admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding
  - admissionregistration.k8s.io/MutatingAdmissionPolicy
  - admissionregistration.k8s.io/MutatingAdmissionPolicyBinding
rule: admission-rule
with: { paths: [webhooks.*.rules, spec.matchConstraints|matchResources.resourceRules] }
bites: run
advice: Match the version that the target serves.
details: >-
  Even with `matchPolicy: Equivalent`, an old version matches only while it is served. Afterwards requests go through
  unchecked, and nothing says so.
sources: [https://github.com/kubernetes/kubernetes/issues/99352]
fix: { use: add-rule }
examples:
  flagged:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      webhooks: [{ rules: [{ apiGroups: [networking.k8s.io], apiVersions: [v1beta1], resources: [ingresses] }] }]
  quiet:
    - apiVersion: admissionregistration.k8s.io/v1
      kind: ValidatingWebhookConfiguration
      webhooks: [{ rules: [{ apiGroups: [networking.k8s.io], apiVersions: [v1beta1, v1], resources: [ingresses] }] }]
