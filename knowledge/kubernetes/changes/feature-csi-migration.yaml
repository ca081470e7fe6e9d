title: migration of in-tree volumes to CSI
history: [{ at: "1.17", status: changed, says: is beta, atMost: info }]
bites: run
advice: Nothing need change.
details: Each provider has a gate of its own, which is then still off.
sources: ["the stages of the gate CSIMigration: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"]
