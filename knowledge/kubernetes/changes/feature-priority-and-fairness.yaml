title: priority and fairness in the API server
history:
  - { at: "1.17", status: changed, says: is alpha, atMost: info }
  - { at: "1.20", status: changed, says: is beta, atMost: info }
bites: run
advice: Nothing need change.
details: Once it is beta it is on by default, and a busy client may be queued.
sources:
  - "the stages of the gate APIPriorityAndFairness: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
