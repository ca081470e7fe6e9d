title: starting a build by patching a Package
subjects: [flag --patch of kubectl]
rule: term
with:
  command: '^kubectl patch (pkg|packages?)\b'
  matches: buildstatus
  notBeside: { subresource: status }
  what: a patch of {match} without `--subresource=status`
history: [{ at: "1.25", status: ineffective, says: changes nothing }]
bites: run
advice: Add `--subresource=status`, or use `fission package rebuild`.
sources: ["fission/fission@v1.25.0:pkg/buildermgr/package_reconciler.go", "measured: kube-apiserver 1.32"]
examples:
  flagged: [{ run: "kubectl patch package web -p {status:{buildstatus:pending}}" }]
  quiet: [{ run: "kubectl patch package web --subresource=status -p {status:{buildstatus:pending}}" }]
