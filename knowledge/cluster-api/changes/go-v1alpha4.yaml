title: Go code that makes `v1alpha4` objects
subjects: [go file]
rule: go-object
with: { packages: '^sigs\.k8s\.io/cluster-api/(?!cmd/|test/)(.*/)?api/v1alpha4$' }
history: [{ at: "1.6", status: absent, says: is not served }]
bites: run
advice: Use the types of `v1beta1`.
sources: ["kubernetes-sigs/cluster-api@v1.6.0:config/crd/bases"]
examples: { testedIn: test/go/libraries.test.ts }
