title: Go code that reads the token Secret of a ServiceAccount
subjects: [go file]
rule: go-word
with:
  matches: '\.Secrets\b(?!\()'
  on: '^k8s\.io/api/core/v1\.ServiceAccount$'
  orText: 'ServiceAccounts\('
  unless: '\.Secrets = '
  what: "`Secrets` of a ServiceAccount"
history: [{ at: "1.24", status: ineffective, says: is empty for a new account }]
bites: run
advice: Call `CreateToken`, or make a Secret of type `kubernetes.io/service-account-token`.
sources: [https://github.com/kubernetes/kubernetes/pull/108309]
examples: { testedIn: test/go/kubernetes.test.ts }
