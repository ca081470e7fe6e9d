title: a kube-proxy too far behind the API server
subjects: [pod]
rule: proxy-skew
bites: run
advice: Upgrade kube-proxy before the control plane.
sources: ["kubernetes/website, releases/version-skew-policy.md"]
examples:
  flagged:
    - apiVersion: v1
      kind: Pod
      spec: { containers: [{ name: proxy, image: "registry.k8s.io/kube-proxy:v1.33.2" }] }
      status: { phase: Running }
  quiet: [{ spec: { containers: [{ name: proxy, image: "registry.k8s.io/kube-proxy:v1.34.0" }] } }]
