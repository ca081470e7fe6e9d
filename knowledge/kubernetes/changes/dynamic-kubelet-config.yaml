title: dynamic configuration of the kubelet
subjects: [gate DynamicKubeletConfig of kubelet]
rule: term
with: { matches: ^true$ }
history: [{ at: "1.24", status: ineffective }, { at: "1.26", status: ok }]
bites: run
advice: Keep the settings in the file that `--config` names.
sources: [https://github.com/kubernetes/kubernetes/pull/106932]
examples:
  at: "1.24"
  flagged: [{ run: "kubelet --feature-gates=DynamicKubeletConfig=true" }]
  quiet: [{ run: "kubelet --feature-gates=DynamicKubeletConfig=false" }]
