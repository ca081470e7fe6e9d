title: Go code that looks for the AppArmor annotation
subjects: [go file]
rule: go-word
with:
  matches: '"container\.apparmor\.security\.beta\.kubernetes\.io/'
  isString: true
  unless: AppArmorProfile
  what: the AppArmor annotation
history: [{ at: "1.34", status: changed, says: is no longer copied from the field }]
bites: run
advice: Read `SecurityContext.AppArmorProfile`.
sources: [https://github.com/kubernetes/kubernetes/pull/131989]
examples: { testedIn: test/go/kubernetes.test.ts }
