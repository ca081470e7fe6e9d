title: a bundle's `com.redhat.openshift.versions`
subjects: [settings]
rule: catalog-versions
mentions: [com.redhat.openshift.versions]
history: [{ status: ineffective, atMost: warning }]
bites: run
advice: Publish a bundle whose range has the target. An installed operator does not block the update for this.
sources: ["redhat-openshift-ecosystem/ocp-olm-catalog-validator@f9361bb:pkg/validation/openshift.go"]
examples:
  at: "4.9"
  flagged:
    - { settings: { annotations: { com.redhat.openshift.versions: "v4.6-v4.8" } } }
    - { settings: { annotations: { com.redhat.openshift.versions: "=v4.6" } } }
  quiet:
    - { settings: { annotations: { com.redhat.openshift.versions: "v4.5,v4.6" } } }
    - { settings: { annotations: { com.redhat.openshift.versions: "v4.6-v4.10" } } }
