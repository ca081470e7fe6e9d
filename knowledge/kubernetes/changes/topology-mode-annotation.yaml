title: the topology mode annotation
subjects: [Service]
rule: field-set
with: { paths: ["metadata.annotations[service.kubernetes.io/topology-mode]"], what: "annotation {key}" }
history: [{ at: "1.33", status: deprecated }]
bites: run
advice: Set `trafficDistribution`. It keeps traffic in a zone even when that zone has few endpoints.
sources: [https://github.com/kubernetes/kubernetes/pull/130742]
examples:
  flagged: [{ apiVersion: v1, kind: Service, metadata: { annotations: { service.kubernetes.io/topology-mode: Auto } } }]
  quiet: [{ apiVersion: v1, kind: Service, spec: { trafficDistribution: PreferClose } }]
