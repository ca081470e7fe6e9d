title: Go code for an API version that is deprecated or not served
subjects: [go file]
rule: go-api-version
with:
  sameShape:
    - ^batch/\w+ CronJob
    - ^policy/v1beta1 PodDisruptionBudget
    - ^rbac\.authorization\.k8s\.io/v1beta1
    - ^(extensions|apps)/\w+ (Deployment|DaemonSet|ReplicaSet|StatefulSet|ControllerRevision) apps/v1$
    - ^extensions/v1beta1 (NetworkPolicy|PodSecurityPolicy)
    - ^extensions/v1beta1 Ingress networking\.k8s\.io/v1beta1$
    - ^autoscaling/v2beta2 .* autoscaling/v2$
    - /v1beta1 (PriorityClass|Lease|StorageClass|CSIDriver|CSINode|CSIStorageCapacity|VolumeAttachment|RuntimeClass|IngressClass|APIService|TokenReview|\w*Subject\w+Review) \S+/v1$
  dropped: RollbackTo|RollbackConfig|DeploymentRollback|TemplateGeneration|Rollback|ScaleSpec|ScaleStatus|GetScale|UpdateScale|ObservedGeneration(?= [!=]= nil)
  defaults:
    extensions/v1beta1 Deployment: [Strategy, RevisionHistoryLimit, ProgressDeadlineSeconds]
    extensions/v1beta1 DaemonSet: [UpdateStrategy]
    apps/v1beta1 Deployment: [RevisionHistoryLimit]
    apps/v1beta1 StatefulSet: [UpdateStrategy]
  reshaped:
    Ingress: >-
      the shape changed: `Spec.Backend` is `DefaultBackend`, a backend's `ServiceName` and `ServicePort` are
      `Service.Name` and `Service.Port`, and each path needs a `PathType`
    CustomResourceDefinition: >-
      the shape changed: the schema, subresources and columns move into each of `Versions`, and a schema is required
bites: run
advice: Use the version that the target serves.
details: >-
  client-go keeps its types and clients for versions that no server has, so such code compiles and then gets NotFound.
  An informer waits for ever.
sources: ["kubernetes/client-go@v0.36.0:kubernetes/typed"]
fix: { use: go-move-api }
examples: { testedIn: test/go/kubernetes.test.ts }
