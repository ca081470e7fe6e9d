title: a watch on an unknown kind
subjects: [fission.io/KubernetesWatchTrigger]
rule: field-set
with:
  paths: [spec.type]
  outside: "^([Pp][Oo][Dd]|[Jj][Oo][Bb]|[Ss](ervice|ERVICE)|[Rr](eplication[Cc]ontroller|EPLICATIONCONTROLLER))$"
  what: watch {key} {value}
history: [{ at: "1.25", status: rejected }]
bites: write
advice: Watch `pod`, `service`, `replicationcontroller` or `job`.
details: The 1.24 webhook refused this too, so a working install should hold none.
sources: ["measured: kube-apiserver 1.34 with the CRDs of Fission 1.24 and 1.25"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: KubernetesWatchTrigger
      spec: { type: deployment }
  quiet:
    - apiVersion: fission.io/v1
      kind: KubernetesWatchTrigger
      spec: { type: Pod }
