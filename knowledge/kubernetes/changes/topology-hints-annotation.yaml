title: the topology-aware hints annotation
subjects: [Service]
rule: field-set
with: { paths: ["metadata.annotations[service.kubernetes.io/topology-aware-hints]"], what: "annotation {key}" }
history: [{ at: "1.27", status: deprecated }]
bites: run
advice: Set `trafficDistribution` or, before 1.31, the annotation `service.kubernetes.io/topology-mode`.
sources: ["kubernetes/api, core/v1/annotation_key_constants.go", "measured: Warning header of kube-apiserver 1.34"]
examples:
  flagged:
    - { apiVersion: v1, kind: Service, metadata: { annotations: { service.kubernetes.io/topology-aware-hints: auto } } }
  quiet: [{ apiVersion: v1, kind: Service, spec: { trafficDistribution: PreferClose } }]
