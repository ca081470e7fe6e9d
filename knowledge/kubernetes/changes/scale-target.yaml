title: an autoscaler's target in a group that no longer has the kind
subjects: [autoscaling/HorizontalPodAutoscaler, autoscaling.k8s.io/VerticalPodAutoscaler, keda.sh/ScaledObject]
rule: kind-reference
with: { paths: [spec.scaleTargetRef|targetRef], resolves: group, says: "finds nothing to scale" }
bites: run
advice: Refer to the version that the target serves.
details: The controller looks the kind up by its group, so `extensions/v1beta1` breaks and `apps/v1beta2` does not.
sources: ["kubernetes/kubernetes, pkg/controller/podautoscaler/horizontal.go"]
fix: { use: update-reference }
examples:
  flagged:
    - apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      spec: { scaleTargetRef: { apiVersion: extensions/v1beta1, kind: Deployment, name: web } }
  quiet:
    - apiVersion: autoscaling/v1
      kind: HorizontalPodAutoscaler
      spec: { scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web } }
