title: reading the token Secret of a ServiceAccount
subjects: [flag --output of kubectl, flag --template of kubectl, filter of kubectl]
rule: term
with: { command: " (sa|serviceaccounts?)\\b", matches: '\.secrets\b', what: "{match} of a ServiceAccount" }
history: [{ at: "1.24", status: ineffective, says: is empty for a new account }]
bites: run
advice: Use `kubectl create token`, or make a Secret of type `kubernetes.io/service-account-token`.
sources: [https://github.com/kubernetes/kubernetes/pull/108309]
examples:
  flagged:
    - { run: "kubectl get sa ci -o jsonpath='{.secrets[0].name}'" }
    - { run: "kubectl get serviceaccount/ci -o json | jq -r .secrets[0].name" }
  quiet: [{ run: "kubectl get vault main -o json | jq .secrets" }]
