title: in-tree cloud providers are off by default
subjects:
  - flag kube-apiserver --cloud-provider
  - flag kube-controller-manager --cloud-provider
  - flag kubelet --cloud-provider
rule: term
with:
  matches: ^(aws|azure|gce|vsphere)$
  what: in-tree cloud provider {match}
  notBeside: { feature-gates: DisableCloudProviders=false }
history: [{ at: "1.29", status: rejected, says: is off by default }, { at: "1.31", status: ok }]
bites: start
advice: Run the provider's cloud-controller-manager, and set `--cloud-provider=external`.
sources: [https://github.com/kubernetes/kubernetes/pull/117503]
examples:
  at: "1.29"
  flagged: [{ run: "kubelet --cloud-provider=gce" }]
  quiet: [{ run: "kubelet --cloud-provider=gce --feature-gates=DisableCloudProviders=false" }]
