title: an operator's `olm.maxOpenShiftVersion`
subjects: [operators.coreos.com/ClusterServiceVersion, settings]
rule: max-openshift-version
mentions: [olm.maxOpenShiftVersion]
history: [{ status: rejected }]
bites: start
advice: Update the operator to a version that allows the target first.
sources: ["operator-framework/operator-lifecycle-manager@v0.46.0:pkg/controller/operators/openshift/helpers.go"]
examples:
  at: "4.9"
  flagged:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      metadata: { annotations: { olm.properties: '[{"type": "olm.maxOpenShiftVersion", "value": "4.8"}]' } }
    - apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      metadata: { annotations: { olm.properties: '[{"type": "olm.maxOpenShiftVersion", "value": "4.12.1"}]' } }
  quiet:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      metadata: { annotations: { olm.properties: '[{"type": "olm.maxOpenShiftVersion", "value": "4.10"}]' } }
