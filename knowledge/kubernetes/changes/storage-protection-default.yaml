title: "`StorageObjectInUseProtection` is on by default"
subjects: [command kube-apiserver]
rule: term
with:
  notBeside: { enable-admission-plugins: StorageObjectInUse, disable-admission-plugins: StorageObjectInUse }
  what: admission plugin `StorageObjectInUseProtection`
history: [{ at: "1.15", status: changed, says: is on by default, atMost: info }]
bites: run
advice: Expect a volume or claim that is in use to outlast its deletion.
sources: [https://github.com/kubernetes/kubernetes/pull/74610]
examples:
  flagged: [{ run: "kube-apiserver --v=2" }]
  quiet: [{ run: "kube-apiserver --enable-admission-plugins=StorageObjectInUseProtection" }]
