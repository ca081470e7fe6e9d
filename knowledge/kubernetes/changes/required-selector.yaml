title: "`apps/v1` workloads need a selector"
subjects: [apps/v1 Deployment, apps/v1 DaemonSet, apps/v1 StatefulSet, apps/v1 ReplicaSet]
rule: field-missing
with: { required: { spec: [selector] } }
history: [{ status: rejected }]
bites: write
advice: Set `selector.matchLabels` to all the labels of the pod template, which is what the live object has.
details: Older versions made the selector from the template's labels. It cannot be changed afterwards.
sources: ["measured: dry run on kube-apiserver 1.34"]
fix: { use: finish-migration }
examples:
  flagged:
    - apiVersion: apps/v1
      kind: Deployment
      spec: { template: { metadata: { labels: { app: web } }, spec: { containers: [{ name: web, image: web }] } } }
  quiet:
    # A patch.
    - { apiVersion: apps/v1, kind: Deployment, spec: { replicas: 2 } }
