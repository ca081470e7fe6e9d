title: "`autoscaling/v2` metrics need a typed target"
subjects: [autoscaling/v2 HorizontalPodAutoscaler, autoscaling/v2beta2 HorizontalPodAutoscaler]
rule: field-missing
with: { required: { spec.metrics.*.resource|containerResource|pods|object|external: [target.type] } }
history: [{ status: rejected }]
bites: write
advice: Set `target.type` to `Utilization`, `AverageValue` or `Value`, with the matching field.
sources: ["measured: dry run on kube-apiserver 1.34"]
fix: { use: finish-migration }
examples:
  flagged:
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      spec: { metrics: [{ type: Resource, resource: { name: cpu, targetAverageUtilization: 60 } }] }
  quiet:
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      spec: { metrics: [{ type: Resource, resource: { name: cpu, target: { type: Utilization } } }] }
