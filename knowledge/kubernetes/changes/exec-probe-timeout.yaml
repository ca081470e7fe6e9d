title: exec probes time out
subjects: [pod]
rule: exec-probe-timeout
with: { upToSeconds: 2 }
history: [{ at: "1.20", status: changed, says: fails when its command takes longer }]
bites: run
advice: Set `timeoutSeconds` to more than the command ever takes.
details: >-
  The kubelet used to wait for an exec probe for as long as it ran. The gate `ExecProbeTimeout=false` brings that back
  until 1.35.
sources: [https://github.com/kubernetes/kubernetes/pull/94115, https://github.com/kubernetes/kubernetes/pull/134635]
examples:
  flagged: [{ spec: { containers: [{ name: app, livenessProbe: { exec: { command: [check] } } }] } }]
  quiet:
    - { spec: { containers: [{ name: app, livenessProbe: { exec: { command: [check] }, timeoutSeconds: 10 } }] } }
    - { spec: { containers: [{ name: app, livenessProbe: { httpGet: { port: 80 } } }] } }
