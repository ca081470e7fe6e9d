title: the in-tree OpenStack provider
subjects:
  - flag kube-apiserver --cloud-provider
  - flag kube-controller-manager --cloud-provider
  - flag kubelet --cloud-provider
rule: term
with: { matches: ^openstack$, what: "in-tree cloud provider {match}" }
history: [{ at: "1.26", status: absent }]
bites: start
advice: Run the provider's cloud-controller-manager, and set `--cloud-provider=external`.
sources: [https://github.com/kubernetes/kubernetes/pull/67782]
examples:
  flagged: [{ run: "kubelet --cloud-provider=openstack" }]
  quiet: [{ run: "kubelet --cloud-provider=external" }]
