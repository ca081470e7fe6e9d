title: IP addresses and subnets that other software reads differently
subjects:
  - pod
  - Service
  - Endpoints
  - Node
  - discovery.k8s.io/EndpointSlice
  - networking.k8s.io/NetworkPolicy
  - extensions/NetworkPolicy
rule: ip-address
with:
  paths:
    - spec.hostAliases.*.ip
    - spec.dnsConfig.nameservers.*
    - spec.clusterIP
    - spec.clusterIPs|externalIPs|loadBalancerSourceRanges|podCIDRs.*
    - subsets.*.addresses|notReadyAddresses.*.ip
    - endpoints.*.addresses.*
    - spec.ingress|egress.*.from|to.*.ipBlock.cidr
    - spec.ingress|egress.*.from|to.*.ipBlock.except.*
history:
  - { at: "1.33", status: deprecated }
  - { at: "1.36", status: rejected }
bites: write
advice: Write the address without leading zeros, and a subnet without host bits.
details: A stored value may stay as it is, but cannot be written into a new object.
sources: [https://github.com/kubernetes/kubernetes/pull/137053, "measured: Warning header of kube-apiserver 1.34"]
fix: { use: plain-address }
examples:
  flagged:
    - { apiVersion: v1, kind: Service, spec: { loadBalancerSourceRanges: [192.0.2.1/24] } }
    - { spec: { hostAliases: [{ ip: 010.0.0.1 }] } }
  quiet:
    - apiVersion: v1
      kind: Service
      spec: { clusterIP: None, loadBalancerSourceRanges: [192.0.2.1/32, "2001:DB8::/32"] }
