title: an owner in an API version that is no longer served
subjects: [object]
rule: kind-reference
with: { paths: [metadata.ownerReferences.*], resolves: version, says: keeps the object from being garbage collected }
bites: run
advice: Refer to the version that the target serves, or remove the reference.
details: The garbage collector looks an owner up by group, version and kind.
sources: [https://github.com/kubernetes/kubernetes/issues/96650]
fix: { use: update-reference }
examples:
  flagged:
    - apiVersion: v1
      kind: ConfigMap
      metadata: { ownerReferences: [{ apiVersion: apps/v1beta2, kind: Deployment }] }
  quiet:
    - { apiVersion: v1, kind: ConfigMap, metadata: { ownerReferences: [{ apiVersion: apps/v1, kind: Deployment }] } }
