title: local persistent volumes
history: [{ at: "1.14", status: changed, says: is stable, atMost: info }]
bites: run
advice: Nothing need change.
details: A claim can be bound to a node's own disk.
sources:
  - "the stages of the gate PersistentLocalVolumes: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
