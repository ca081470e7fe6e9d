title: images from `k8s.gcr.io`
subjects: [pod]
rule: field-set
with:
  paths: [spec.containers|initContainers|ephemeralContainers.*.image]
  matches: ^(k8s\.gcr\.io|gcr\.io/google[-_]containers)/
  what: the registry of image {value}
  replacement: registry.k8s.io/
history: [{ at: "1.25", status: deprecated, says: is replaced by `registry.k8s.io` }]
bites: start
advice: Pull from `registry.k8s.io`.
details: The old registry gets no new images. `gcr.io/google_containers` is an older name for it.
sources: [Kubernetes 1.25 release notes, "measured: kubeadm 1.25"]
fix: { use: image-registry }
examples:
  flagged: [{ spec: { containers: [{ name: app, image: "k8s.gcr.io/pause:3.2" }] } }]
  quiet: [{ spec: { containers: [{ name: app, image: "mirror.example.com/k8s.gcr.io/pause:3.2" }] } }]
