title: kubeadm pulling from `k8s.gcr.io`
subjects: [configuration ClusterConfiguration]
rule: field-set
with:
  paths: [imageRepository, dns.imageRepository, etcd.local.imageRepository]
  matches: ^k8s\.gcr\.io
  what: registry {value}
  replacement: registry.k8s.io
history: [{ at: "1.25", status: deprecated, says: is replaced by `registry.k8s.io` }]
bites: start
advice: Pull from `registry.k8s.io`; the old registry gets no new images.
sources: [Kubernetes 1.25 release notes, "measured: kubeadm 1.25"]
fix: { use: image-registry }
examples:
  flagged: [{ apiVersion: kubeadm.k8s.io/v1beta4, kind: ClusterConfiguration, imageRepository: k8s.gcr.io }]
  quiet: [{ apiVersion: kubeadm.k8s.io/v1beta4, kind: ClusterConfiguration, imageRepository: registry.k8s.io }]
