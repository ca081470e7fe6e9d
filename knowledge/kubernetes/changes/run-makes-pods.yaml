title: "`kubectl run` makes only Pods"
subjects: [command kubectl run]
rule: term
with: { notBeside: { restart: ^Never$, generator: "", rm: "", replicas: "", schedule: "" } }
history: [{ at: "1.18", status: changed, says: makes a Pod where it made a Deployment or a Job }]
bites: run
advice: Use `kubectl create deployment` or `kubectl create job`.
sources: ["measured: kubectl 1.17 and 1.18"]
examples:
  flagged: [{ run: "kubectl run web --image=nginx" }]
  quiet: [{ run: "kubectl run web --image=nginx --restart=Never" }]
