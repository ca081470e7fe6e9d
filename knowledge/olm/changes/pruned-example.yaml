title: a bundle whose CRD prunes its own examples
subjects: [operators.coreos.com/ClusterServiceVersion]
rule: pruned-examples
needs: [apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: ineffective }]
bites: run
advice: "Declare the fields, or put `x-kubernetes-preserve-unknown-fields: true` on each object that holds them."
sources: ["measured: kube-apiserver 1.21 and 1.22"]
examples:
  testedIn: test/addons.test.ts
