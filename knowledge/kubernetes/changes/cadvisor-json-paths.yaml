title: the kubelet's cAdvisor JSON paths
subjects: [scrape-path]
rule: term
with: { matches: (?<=^|/proxy)/(spec|stats/container)(?=/|$), what: "path {match} of the kubelet" }
history:
  - { at: "1.15", status: deprecated }
  - { at: "1.18", status: absent, says: is off by default, atMost: warning }
  - { at: "1.21", status: absent, atMost: warning }
bites: run
advice: Use `/stats/summary` or `/metrics/cadvisor`.
sources:
  - https://github.com/kubernetes/kubernetes/pull/78504
  - https://github.com/kubernetes/kubernetes/pull/87440
  - https://github.com/kubernetes/kubernetes/pull/99236
examples:
  flagged: [{ scrape_configs: [{ job_name: kubelet, metrics_path: /stats/container }] }]
  quiet: [{ scrape_configs: [{ job_name: kubelet, metrics_path: /stats/summary }] }]
