title: dry runs on the server
history:
  - { at: "1.13", status: changed, says: is beta, atMost: info }
  - { at: "1.19", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: "`kubectl diff` builds on them."
sources: ["the stages of the gate DryRun: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"]
