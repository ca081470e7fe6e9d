title: CSI volumes
history: [{ at: "1.13", status: changed, says: is stable, atMost: info }]
bites: run
advice: Nothing need change.
details: Storage drivers run outside Kubernetes.
sources:
  - "the stages of the gate CSIPersistentVolume: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
