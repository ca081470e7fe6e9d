title: "`status` and `scale` for custom resources"
history:
  - { at: "1.11", status: changed, says: is beta, atMost: info }
  - { at: "1.16", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: An update of `/status` changes nothing else.
sources:
  - "the stages of the gate CustomResourceSubresources: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
