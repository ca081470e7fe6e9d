title: reading `metadata.selfLink`
subjects: [flag --output of kubectl, flag --template of kubectl, filter of kubectl]
rule: term
with: { matches: 'metadata\.selfLink', what: "field {match}" }
history: [{ at: "1.16", status: deprecated }, { at: "1.20", status: ineffective, says: is empty }]
bites: run
advice: Build the path from the object's kind, namespace and name.
sources: [https://github.com/kubernetes/kubernetes/pull/94397, "measured: kube-apiserver 1.20"]
examples:
  flagged: [{ run: "kubectl get pod web -o jsonpath={.metadata.selfLink}" }]
  quiet: [{ run: "kubectl get pod web -o jsonpath={.metadata.name}" }]
