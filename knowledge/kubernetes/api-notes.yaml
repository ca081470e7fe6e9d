# Advice for kinds that have no successor of the same name.
kinds:
  PodSecurityPolicy:
    advice: Label namespaces for Pod Security admission, or use a policy engine, and then delete the policy.
    details: >-
      No kind replaces PodSecurityPolicy. Pod Security admission has three fixed levels, chosen by a namespace label, and
      never changes a pod. Each finding names the nearest level and what that level does not give.
  Endpoints:
    advice: Use a `discovery.k8s.io/v1` EndpointSlice, labelled `kubernetes.io/service-name`.
    details: No removal is planned, and an Endpoints object is still mirrored to EndpointSlices.
  ComponentStatus:
    advice: Ask each component's own `/readyz` endpoint.
  PodPreset:
    advice: Put the settings in the pod templates, or inject them with a mutating webhook.
  AuditSink:
    advice: Give the API server an audit webhook with `--audit-webhook-config-file`.
  InitializerConfiguration:
    advice: Use a MutatingWebhookConfiguration.
  ClusterCIDR:
    advice: Give the controller manager its ranges with `--cluster-cidr`, or let the network plugin assign them.
  ResourceClass:
    advice: Use a DeviceClass, with a driver that publishes ResourceSlices.

# Where a release's OpenAPI document is wrong.
fields:
  - type: meta.v1.ObjectMeta
    field: initializers
    is: any
    releases: 1.14-1.15
    source: kubernetes/apimachinery@kubernetes-1.15.0, pkg/apis/meta/v1/types.go still has the field
