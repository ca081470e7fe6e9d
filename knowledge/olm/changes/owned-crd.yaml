title: a bundle that lacks a CRD which its operator owns
subjects: [operators.coreos.com/ClusterServiceVersion]
rule: owned-crds
needs: [apiextensions.k8s.io/CustomResourceDefinition]
history: [{ status: ineffective, says: stays pending }]
bites: start
advice: Ship each owned CRD in the bundle, and no other.
sources:
  - "operator-framework/api@v0.45.0:pkg/validation/internal/bundle.go"
  - "operator-framework/operator-lifecycle-manager@v0.46.0:pkg/controller/operators/olm/requirements.go"
examples:
  testedIn: test/addons.test.ts
