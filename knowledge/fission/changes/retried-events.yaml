title: events are sent again after a 404
subjects: [fission.io/TimeTrigger, fission.io/KubernetesWatchTrigger, fission.io/MessageQueueTrigger]
rule: field-set
with: { paths: [kind], what: an event that the router answers with 404 }
history: [{ at: "1.25", status: changed, says: is sent again, atMost: info }]
bites: run
advice: Expect up to ten more tries over about 17 minutes.
sources: ["fission/fission@v1.25.0:pkg/publisher"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: TimeTrigger
      spec: {}
  quiet: [{ apiVersion: v1, kind: ConfigMap }]
