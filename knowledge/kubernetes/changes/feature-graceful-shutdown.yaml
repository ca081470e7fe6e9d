title: graceful shutdown of nodes
history:
  - { at: "1.20", status: changed, says: is alpha, atMost: info }
  - { at: "1.21", status: changed, says: is beta, atMost: info }
bites: run
advice: Nothing need change.
details: The kubelet ends pods before the machine stops.
sources:
  - "the stages of the gate GracefulNodeShutdown: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
