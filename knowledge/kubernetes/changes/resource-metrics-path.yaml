title: scraping `/metrics/resource/v1alpha1`
subjects: [scrape-path]
rule: term
with: { matches: /metrics/resource/v1alpha1, what: "path {match} of the kubelet" }
history: [{ at: "1.18", status: deprecated }, { at: "1.20", status: absent }]
bites: run
advice: Scrape `/metrics/resource`.
sources: [https://github.com/kubernetes/kubernetes/pull/94272]
examples:
  flagged: [{ scrape_configs: [{ job_name: kubelet, metrics_path: /metrics/resource/v1alpha1 }] }]
  quiet: [{ scrape_configs: [{ job_name: kubelet, metrics_path: /metrics/resource }] }]
