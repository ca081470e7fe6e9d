title: a Flux health check of a group that no longer has the kind
subjects: [kustomize.toolkit.fluxcd.io/Kustomization]
rule: kind-reference
with: { paths: [spec.healthChecks.*], resolves: group, says: never turns healthy }
bites: run
advice: Refer to the version that the target serves.
details: Flux looks the object up by group and kind. A failed check also holds back what depends on the Kustomization.
sources: ["fluxcd/kustomize-controller@186fb3b, internal/inventory/inventory.go"]
fix: { use: update-reference }
examples:
  flagged:
    - apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      spec: { healthChecks: [{ apiVersion: extensions/v1beta1, kind: Ingress, name: web }] }
  quiet:
    - apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      spec: { healthChecks: [{ apiVersion: apps/v1, kind: Deployment, name: web }] }
