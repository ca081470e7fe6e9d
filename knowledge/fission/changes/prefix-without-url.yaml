title: an HTTPTrigger with `prefix` and no `relativeurl` key
subjects: [fission.io/HTTPTrigger]
rule: field-set
with:
  paths: [spec]
  and: { paths: [spec.prefix], matches: . }
  unless: { paths: [spec.relativeurl] }
  what: a trigger with `prefix` and no `relativeurl` key
  add: { relativeurl: "" }
history: [{ at: "1.25", status: rejected }]
bites: write
advice: 'Add `relativeurl: ""`.'
details: >-
  The CRD's rules read the key without asking whether it is there. A stored trigger without it refuses every update,
  even of a label.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
fix: { use: edit-field }
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { prefix: /api }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      spec: { prefix: /api, relativeurl: "" }
