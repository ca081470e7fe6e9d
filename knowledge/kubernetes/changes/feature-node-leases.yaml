title: node leases
history:
  - { at: "1.14", status: changed, says: is beta, atMost: info }
  - { at: "1.17", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: Nodes report that they are alive through a Lease.
sources: ["the stages of the gate NodeLease: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"]
