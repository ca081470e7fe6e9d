title: an installed operator that is stuck
subjects: [operators.coreos.com/ClusterServiceVersion]
rule: unmet-requirements
history: [{ status: ineffective }]
bites: start
advice: Mend that, or install a version of the operator that suits the cluster.
sources: ["operator-framework/operator-lifecycle-manager@v0.46.0:pkg/controller/operators/olm/requirements.go"]
examples:
  flagged:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      status: { requirementStatus: [{ name: a, status: NotPresent, message: CRD is not present }] }
  quiet:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      status:
        { requirementStatus: [{ name: a, status: Present, message: CSV minKubeVersion less than server version }] }
