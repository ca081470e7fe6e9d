title: in-tree cloud providers are gone
subjects:
  - flag kube-apiserver --cloud-provider
  - flag kube-controller-manager --cloud-provider
  - flag kubelet --cloud-provider
rule: term
with: { matches: ^(aws|azure|gce|vsphere)$, what: "in-tree cloud provider {match}" }
history: [{ at: "1.31", status: absent }]
bites: start
advice: Run the provider's cloud-controller-manager, and set `--cloud-provider=external`.
sources: [https://github.com/kubernetes/kubernetes/pull/124886, "measured: kube-apiserver 1.31"]
examples:
  flagged: [{ run: "kube-controller-manager --cloud-provider=aws" }]
  quiet: [{ run: "kubelet --cloud-provider=external" }]
