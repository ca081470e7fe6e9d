title: a shared process namespace
history:
  - { at: "1.12", status: changed, says: is beta, atMost: info }
  - { at: "1.17", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: A pod's containers can see each other's processes.
sources:
  - "the stages of the gate PodShareProcessNamespace: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
