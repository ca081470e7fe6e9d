title: a kubebuilder RBAC marker for a group that no longer has the resource
subjects: [go file]
rule: go-rbac-marker
bites: run
advice: Grant the resource in its new group.
sources: ["measured: access reviews on kube-apiserver 1.22"]
fix: { use: go-add-marker }
examples: { testedIn: test/go/kubernetes.test.ts }
