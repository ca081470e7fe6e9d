title: Fission's summaries are histograms
subjects: [metric]
rule: metric
with: { summaries: [fission_function_overhead_seconds, fission_function_running_seconds] }
history: [{ at: "1.25", status: ineffective, says: has no series of that name and no `quantile` }]
bites: run
advice: Use `histogram_quantile` over the `_bucket` series; its buckets make the result approximate.
sources: ["fission/fission@v1.25.0:pkg/router/metrics.go", "fission/fission@v1.25.0:pkg/executor/metrics/metrics.go"]
examples:
  flagged: [{ query: 'fission_function_overhead_seconds{quantile="0.99"}' }]
  quiet: [{ query: "rate(fission_function_overhead_seconds_sum[5m])" }]
