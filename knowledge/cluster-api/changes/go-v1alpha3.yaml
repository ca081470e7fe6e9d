title: Go code that makes `v1alpha3` objects
subjects: [go file]
rule: go-object
with: { packages: '^sigs\.k8s\.io/cluster-api/(?!cmd/|test/)(.*/)?api/v1alpha3$' }
history: [{ at: "1.5", status: absent, says: is not served }]
bites: run
advice: Use the types of `v1beta1`.
sources: ["kubernetes-sigs/cluster-api@v1.5.0:config/crd/bases"]
examples: { testedIn: test/go/libraries.test.ts }
