title: a webhook that fails closed and has nothing behind it
subjects:
  - admissionregistration.k8s.io/ValidatingWebhookConfiguration
  - admissionregistration.k8s.io/MutatingWebhookConfiguration
rule: dead-webhook
needs: [discovery.k8s.io/EndpointSlice, Endpoints, Service]
history: [{ status: ineffective, says: refuses every request that it matches, atMost: warning }]
bites: run
advice: Bring its pods up, or delete the configuration if it is a leftover.
sources: ["kubernetes/website, reference/access-authn-authz/extensible-admission-controllers.md"]
examples:
  testedIn: test/components.test.ts
