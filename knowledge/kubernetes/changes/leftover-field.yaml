title: a field of an older API version, left behind when `apiVersion` was changed
subjects: [built-in]
rule: fields
with:
  problem: leftover
  instead:
    serviceName: "`service.name`"
    servicePort: "`service.port.number` or `service.port.name`"
    backend: "`defaultBackend`"
    version: "`versions`"
    validation: "`schema` in each of `versions`"
    subresources: "`subresources` in each of `versions`"
    additionalPrinterColumns: "`additionalPrinterColumns` in each of `versions`"
    JSONPath: "`jsonPath`"
    webhookClientConfig: "`webhook.clientConfig`"
    conversionReviewVersions: "`webhook.conversionReviewVersions`"
    metricName: "`metric.name`"
    metricSelector: "`metric.selector`"
    targetAverageUtilization: "`target.averageUtilization`"
    targetAverageValue: "`target.averageValue`"
    targetValue: "`target.value`"
    topology: "`nodeName` and `zone`"
    assuredConcurrencyShares: "`nominalConcurrencyShares`"
    rollbackTo: "`kubectl rollout undo`"
bites: write
advice: Write the field as this version has it, or remove it.
details: >-
  A new API version often has other fields. kubectl refuses the old ones; for other clients the server drops them, and
  then refuses the object or stores one that does less.
sources: [OpenAPI documents of each release]
fix: { use: finish-migration }
examples:
  flagged:
    - { apiVersion: networking.k8s.io/v1, kind: Ingress, spec: { backend: { serviceName: web, servicePort: 80 } } }
    - { apiVersion: apps/v1, kind: DaemonSet, spec: { templateGeneration: 2 } }
  quiet:
    - { apiVersion: networking.k8s.io/v1beta1, kind: Ingress, spec: { backend: { serviceName: web, servicePort: 80 } } }
