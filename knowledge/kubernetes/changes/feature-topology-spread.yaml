title: topology spread constraints
history:
  - { at: "1.18", status: changed, says: is beta, atMost: info }
  - { at: "1.19", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: They spread pods over zones or nodes.
sources: ["the stages of the gate EvenPodsSpread: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"]
