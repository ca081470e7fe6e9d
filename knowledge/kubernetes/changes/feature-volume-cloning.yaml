title: cloning a volume
history:
  - { at: "1.16", status: changed, says: is beta, atMost: info }
  - { at: "1.18", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: A claim can start as a copy of another.
sources:
  - "the stages of the gate VolumePVCDataSource: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
