title: the topology manager
history:
  - { at: "1.16", status: changed, says: is alpha, atMost: info }
  - { at: "1.18", status: changed, says: is beta, atMost: info }
bites: run
advice: Nothing need change.
details: It aligns CPUs and devices on NUMA nodes.
sources:
  - "the stages of the gate TopologyManager: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
