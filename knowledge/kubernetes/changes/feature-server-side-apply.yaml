title: server-side apply
history: [{ at: "1.16", status: changed, says: is beta, atMost: info }]
bites: run
advice: Nothing need change.
details: From 1.18 every new object has `managedFields`.
sources:
  - "the stages of the gate ServerSideApply: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
