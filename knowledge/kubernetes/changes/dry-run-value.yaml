title: "`--dry-run` with no value, or a boolean"
subjects: [flag --dry-run of kubectl]
rule: term
with:
  matches: ^(true|false|)$
  what: "{what} with no value, or with `true` or `false`,"
  values: { ^(true)?$: client, ^false$: none }
history: [{ at: "1.18", status: deprecated }]
bites: run
advice: Write `--dry-run=client`, `server` or `none`.
sources: ["measured: kubectl 1.18 to 1.34"]
fix: { use: edit-term, since: "1.18" }
examples:
  flagged: [{ run: "kubectl create ns web --dry-run -o yaml" }, { run: "kubectl apply -f . --dry-run=false" }]
  quiet: [{ run: "kubectl apply --dry-run=client -f ." }, { run: "kubeadm init --dry-run" }]
