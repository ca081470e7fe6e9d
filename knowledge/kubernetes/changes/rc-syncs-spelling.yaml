title: "`--concurrent_rc_syncs`, with underscores"
subjects: [flag kube-controller-manager --concurrent-rc-syncs]
rule: term
history:
  - { at: "1.21", status: changed, says: "is refused if spelt with underscores, as it had to be before," }
  - { at: "1.23", status: ok }
bites: start
advice: Write it with dashes as the binary is upgraded. From 1.23 both spellings work.
sources: ["measured: kube-controller-manager 1.20 to 1.23"]
examples:
  at: "1.21"
  flagged: [{ run: "kube-controller-manager --concurrent_rc_syncs=5" }]
  quiet: [{ run: "kube-controller-manager --concurrent-gc-syncs=5" }]
