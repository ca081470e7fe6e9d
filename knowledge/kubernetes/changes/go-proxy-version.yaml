title: Go code that reads a Node's `KubeProxyVersion`
subjects: [go file]
rule: go-word
with: { matches: 'NodeInfo\.KubeProxyVersion\b' }
history: [{ at: "1.29", status: deprecated }, { at: "1.33", status: ineffective, says: is empty }]
bites: run
advice: Read the tag of kube-proxy's image.
sources: ["measured: the gate DisableNodeKubeProxyVersion of 1.29 to 1.33"]
examples: { testedIn: test/go/kubernetes.test.ts }
