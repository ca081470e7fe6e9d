title: "`hostPort` is no longer filled in in templates"
subjects: [pod]
rule: host-port-default
history: [{ at: "1.28", status: changed, says: is no longer filled in, atMost: info }]
bites: write
advice: Nothing to do, unless a policy or a diff reads `hostPort` from the template. The pods still get it.
sources: [https://github.com/kubernetes/kubernetes/pull/117696]
examples:
  flagged: [{ spec: { hostNetwork: true, containers: [{ name: app, ports: [{ containerPort: 80 }] }] } }]
  quiet: [{ spec: { containers: [{ name: app, ports: [{ containerPort: 80 }] }] } }]
