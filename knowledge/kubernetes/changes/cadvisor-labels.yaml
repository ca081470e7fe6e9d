title: cAdvisor's `pod_name` and `container_name` labels
subjects: [metric-label]
rule: metric-label
with: { metrics: [container_*, prober_probe_*], labels: { pod_name: pod, container_name: container } }
history: [{ at: "1.14", status: deprecated }, { at: "1.16", status: ineffective, says: is not exported }]
bites: run
advice: Use `pod` and `container`.
sources: [https://github.com/kubernetes/kubernetes/pull/80376]
fix: { use: rename-term, since: "1.14" }
examples:
  flagged: [{ query: 'sum by (pod_name) (container_memory_usage_bytes{container_name!="POD"})' }]
  quiet: [{ query: 'app_requests_total{pod_name="web"}' }]
