title: RuntimeClass
history:
  - { at: "1.14", status: changed, says: is beta, atMost: info }
  - { at: "1.20", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: A pod can choose its container runtime.
sources: ["the stages of the gate RuntimeClass: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"]
