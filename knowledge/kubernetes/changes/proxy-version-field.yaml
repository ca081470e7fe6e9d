title: reading a Node's `kubeProxyVersion`
subjects: [flag --output of kubectl, flag --template of kubectl, filter of kubectl]
rule: term
with: { matches: kubeProxyVersion, what: "field {match}" }
history: [{ at: "1.29", status: deprecated }, { at: "1.33", status: ineffective, says: is empty }]
bites: run
advice: Read the tag of kube-proxy's image.
sources: ["measured: the gate DisableNodeKubeProxyVersion of 1.29 to 1.33"]
examples:
  flagged: [{ run: "kubectl get nodes -o json | jq .items[].status.nodeInfo.kubeProxyVersion" }]
  quiet: [{ run: "kubectl get nodes -o json | jq .items[].status.nodeInfo.kubeletVersion" }]
