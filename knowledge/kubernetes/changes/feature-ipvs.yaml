title: kube-proxy's `ipvs` mode
history: [{ at: "1.11", status: changed, says: is stable, atMost: info }]
bites: run
advice: Nothing need change.
details: It balances Services with IPVS in place of iptables rules.
sources:
  - "the stages of the gate SupportIPVSProxyMode: measured from 1.17, and before that from kubernetes-sigs/kwok@v0.7.0"
