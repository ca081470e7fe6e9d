title: a Service's `externalIPs`
subjects: [Service]
rule: field-set
with: { paths: [spec.externalIPs], what: "field {key}" }
history: [{ at: "1.36", status: deprecated }]
bites: run
advice: Use a `LoadBalancer` Service or a Gateway.
sources: [https://github.com/kubernetes/kubernetes/pull/137293]
examples:
  flagged: [{ apiVersion: v1, kind: Service, spec: { externalIPs: [192.0.2.1] } }]
  quiet: [{ apiVersion: v1, kind: Service, spec: { externalIPs: [] } }]
