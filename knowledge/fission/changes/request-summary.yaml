title: "`http_requests_duration_seconds` is a histogram"
subjects: [metric]
rule: metric
with: { summaries: [http_requests_duration_seconds] }
history: [{ at: "1.25", status: ineffective, says: is a histogram where Fission exports it, atMost: warning }]
bites: run
advice: Use `histogram_quantile` over the `_bucket` series; its buckets make the result approximate.
details: The name is a common one, so other programs may still export a summary.
sources: ["fission/fission@v1.25.0:pkg/utils/metrics/http_metrics.go"]
examples:
  flagged: [{ query: "http_requests_duration_seconds" }]
  quiet: [{ query: "http_requests_duration_seconds_count" }]
