title: the label `cluster.x-k8s.io/pool-name`
subjects: [cluster.x-k8s.io/MachinePool]
rule: field-set
with: { paths: [kind], what: a MachinePool }
history:
  - { at: "1.5", status: changed, says: may get Machines with the label `cluster.x-k8s.io/pool-name`, atMost: info }
bites: run
advice: Nothing need change, unless you count Machines.
sources: ["kubernetes-sigs/cluster-api@v1.5.0:api/v1beta1/machine_types.go"]
examples:
  flagged: [{ apiVersion: cluster.x-k8s.io/v1beta1, kind: MachinePool }]
  quiet: [{ apiVersion: cluster.x-k8s.io/v1beta1, kind: Machine }]
