title: an insecure port on the API server
subjects: [flag kube-apiserver --insecure-port, flag kube-apiserver --port]
rule: term
with: { unless: ^0$, what: "{what} with a port other than 0" }
history: [{ at: "1.20", status: rejected }, { at: "1.24", status: ok }]
bites: start
advice: Have clients use the secure port, and remove the flag.
sources: [https://github.com/kubernetes/kubernetes/pull/95856, "measured: kube-apiserver 1.20"]
examples:
  at: "1.20"
  flagged: [{ run: "kube-apiserver --insecure-port 8080" }]
  quiet: [{ run: "kube-apiserver --insecure-port=0" }]
