title: the ingress class annotation
subjects: [extensions/Ingress, networking.k8s.io/Ingress]
rule: field-set
with:
  paths: ["metadata.annotations[kubernetes.io/ingress.class]"]
  what: annotation {key}
  field: spec.ingressClassName
  assumes: an IngressClass of that name exists, and the controller reads the field; GKE's does not
history: [{ at: "1.18", status: deprecated }]
bites: run
advice: Set `ingressClassName`, if the controller reads it.
details: The annotation is free text for a controller. The field names an IngressClass, which must exist.
sources: ["measured: Warning header of kube-apiserver 1.34"]
fix: { use: annotation-field, since: "1.18" }
examples:
  flagged:
    - apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: { annotations: { kubernetes.io/ingress.class: nginx } }
  quiet: [{ apiVersion: networking.k8s.io/v1, kind: Ingress, spec: { ingressClassName: nginx } }]
