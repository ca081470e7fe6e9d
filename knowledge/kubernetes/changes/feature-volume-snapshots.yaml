title: volume snapshots
history:
  - { at: "1.17", status: changed, says: is beta, atMost: info }
  - { at: "1.20", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: Their CRDs and controller are add-ons.
sources:
  - "the stages of the gate VolumeSnapshotDataSource: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
