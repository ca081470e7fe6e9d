title: startup probes
history:
  - { at: "1.18", status: changed, says: is beta, atMost: info }
  - { at: "1.20", status: changed, says: is stable, atMost: info }
bites: run
advice: Nothing need change.
details: They hold the other probes back while a container starts.
sources: ["the stages of the gate StartupProbe: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"]
