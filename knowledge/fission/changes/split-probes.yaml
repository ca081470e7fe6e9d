title: readiness has a path of its own
subjects: [pod]
rule: field-set
with:
  paths: [spec.containers.*.readinessProbe.httpGet.path]
  matches: healthz$
  and: { paths: [spec.containers.*.image], matches: fission-bundle }
  what: readiness at {value}
history: [{ at: "1.25", status: changed, says: no longer waits for the caches, atMost: info }]
bites: run
advice: Probe `/readyz`, as the chart does.
sources: ["fission/fission@v1.25.0:charts/fission-all/templates"]
examples:
  flagged:
    - spec:
        { containers: [{ name: a, image: fission/fission-bundle, readinessProbe: { httpGet: { path: /healthz } } }] }
  quiet: [spec: { containers: [{ name: a, readinessProbe: { httpGet: { path: /healthz } } }] }]
