title: an update that waits for the administrator's acknowledgement
subjects: [ConfigMap named admin-acks, platform]
rule: admin-ack
with:
  gates:
    "4.8": ack-4.8-kube-1.22-api-removals-in-4.9
    "4.11": ack-4.11-kube-1.25-api-removals-in-4.12
    "4.12": ack-4.12-kube-1.26-api-removals-in-4.13
    "4.13": ack-4.13-kube-1.27-api-removals-in-4.14
    "4.15": ack-4.15-kube-1.29-api-removals-in-4.16
    "4.18": ack-4.18-kube-1.32-api-removals-in-4.19
    "4.19": ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20
needs: [ConfigMap named admin-acks, ConfigMap named admin-gates]
history: [{ status: rejected }]
bites: start
advice: Once nothing calls the removed APIs, set the key in the ConfigMap `openshift-config/admin-acks`.
details: >-
  A cluster's own `admin-gates` is trusted over this list. With no `admin-acks` in the input, this is only a note.
sources:
  - "openshift/cluster-version-operator, pkg/cvo/upgradeable.go and the admin-gates ConfigMap of each release branch"
examples:
  testedIn: test/addons.test.ts
