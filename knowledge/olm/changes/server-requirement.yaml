title: an operator that needs what the server lacks
subjects: [operators.coreos.com/ClusterServiceVersion]
rule: server-requirement
history: [{ status: ineffective, says: stays pending }]
bites: start
advice: Use a version of the operator that suits the target.
sources: ["operator-framework/operator-lifecycle-manager@v0.46.0:pkg/controller/operators/olm/requirements.go"]
examples:
  flagged:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      spec: { minKubeVersion: 1.99.0 }
    - apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      spec: { nativeAPIs: [{ group: policy, version: v1beta1, kind: PodSecurityPolicy }] }
  quiet:
    - apiVersion: operators.coreos.com/v1alpha1
      kind: ClusterServiceVersion
      spec: { minKubeVersion: 1.9.0 }
