title: IPv4 and IPv6 together
history:
  - { at: "1.16", status: changed, says: is alpha, atMost: info }
  - { at: "1.21", status: changed, says: is beta, atMost: info }
bites: run
advice: Nothing need change.
details: IPv6 alone is beta from 1.18.
sources: ["the stages of the gate IPv6DualStack: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"]
