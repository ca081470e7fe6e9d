title: the hyperkube image
subjects: [pod]
rule: field-set
with:
  paths: [spec.containers|initContainers.*.image]
  matches: "(^|/)hyperkube(-\\w+)?([:@]|$)"
  what: "image {value}"
history: [{ at: "1.17", status: deprecated, says: is a wrapper script and no longer one binary }]
bites: start
advice: Use the image of the one program that the pod runs, such as `registry.k8s.io/kubectl`.
sources: [https://github.com/kubernetes/kubernetes/pull/84662]
examples:
  flagged: [{ spec: { containers: [{ name: app, image: "k8s.gcr.io/hyperkube:v1.12.1" }] } }]
  quiet: [{ spec: { containers: [{ name: hyperkube, image: registry.k8s.io/kubectl }] } }]
