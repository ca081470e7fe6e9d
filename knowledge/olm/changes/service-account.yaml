title: an operator's service account that nothing creates
subjects: [operators.coreos.com/ClusterServiceVersion]
rule: bundle-accounts
needs: [ServiceAccount]
history: [{ status: ineffective, atMost: warning }]
bites: start
advice: Name it under `permissions` or `clusterPermissions`, and ship no manifest for it.
sources: ["operator-framework/api@v0.45.0:pkg/validation/internal/bundle.go"]
examples:
  testedIn: test/addons.test.ts
