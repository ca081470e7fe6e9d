title: an autoscaler's target must name its API group
subjects: [autoscaling/HorizontalPodAutoscaler]
rule: scale-target-group
history: [{ at: "1.34", status: rejected }]
bites: write
advice: Set `scaleTargetRef.apiVersion`, such as `apps/v1`. The autoscaler found no target without it, and will start to scale.
sources: ["measured: dry run on kube-apiserver 1.34", "measured: accepted by kube-apiserver 1.33"]
examples:
  flagged:
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      spec: { scaleTargetRef: { kind: Deployment, name: web } }
    - apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      spec: { scaleTargetRef: { apiVersion: v1, kind: Deployment, name: web } }
  quiet:
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      spec: { scaleTargetRef: { apiVersion: v1, kind: ReplicationController, name: web } }
