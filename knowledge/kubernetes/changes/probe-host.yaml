title: Pod Security refuses `host` in probes and hooks
subjects: [pod]
rule: probe-host
with: { since: "1.34" }
needs: [Namespace]
history: [{ at: "1.34", status: rejected, says: is refused by the Pod Security levels `baseline` and `restricted` }]
bites: start
advice: Leave `host` out, so that the pod's own address is used.
details: It is an error only if the pod's Namespace is in the input and enforces one of those levels.
sources: [https://github.com/kubernetes/kubernetes/pull/125271]
examples:
  flagged: [{ spec: { containers: [{ name: app, livenessProbe: { httpGet: { host: 127.0.0.1, port: 80 } } }] } }]
  quiet: [{ spec: { containers: [{ name: app, livenessProbe: { httpGet: { port: 80 } } }] } }]
