title: pod priority
history:
  - { at: "1.11", status: changed, says: is beta, atMost: info }
  - { at: "1.14", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: A pod of higher priority may evict others.
sources: ["the stages of the gate PodPriority: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"]
