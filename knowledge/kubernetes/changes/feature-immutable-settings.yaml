title: immutable Secrets and ConfigMaps
history:
  - { at: "1.19", status: changed, says: is beta, atMost: info }
  - { at: "1.21", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: The kubelet need not watch them.
sources:
  - "the stages of the gate ImmutableEphemeralVolumes: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
