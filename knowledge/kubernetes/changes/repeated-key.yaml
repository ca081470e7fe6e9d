title: a key that occurs twice in one mapping
subjects: [object]
rule: repeated-key
history: [{ status: ineffective, says: "is repeated, and only its last value counts", atMost: warning }]
bites: write
advice: Keep one of them.
details: kubectl and Helm keep the last value without a word. kustomize and Flux refuse the file.
sources: ["measured: kubectl 1.34"]
examples:
  flagged: ["{ apiVersion: v1, kind: ConfigMap, metadata: { name: a }, data: { a: b, a: c } }"]
  quiet: ["{ apiVersion: v1, kind: ConfigMap, metadata: { name: a, labels: &l { a: b } }, data: { <<: *l, a: c } }"]
