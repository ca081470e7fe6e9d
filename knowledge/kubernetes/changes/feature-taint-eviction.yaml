title: eviction by taints
history:
  - { at: "1.13", status: changed, says: is beta, atMost: info }
  - { at: "1.18", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: A pod's tolerations decide when it leaves a lost node.
sources:
  - "the stages of the gate TaintBasedEvictions: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
