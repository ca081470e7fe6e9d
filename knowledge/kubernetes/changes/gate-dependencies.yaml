title: all alpha gates without the beta gates that they need
subjects: [gate AllAlpha]
rule: term
with: { matches: ^true$, notBeside: { feature-gates: AllBeta=true } }
history: [{ at: "1.35", status: rejected, says: is refused without the beta gates that it depends on, atMost: warning }]
bites: start
advice: Add `AllBeta=true`.
details: >-
  A gate can no longer be on while one that it depends on is off. Which single gates depend on which is not known
  here.
sources: [https://github.com/kubernetes/kubernetes/pull/133697]
examples:
  flagged: [{ run: "kubelet --feature-gates=AllAlpha=true" }]
  quiet: [{ run: "kubelet --feature-gates=AllAlpha=true,AllBeta=true" }]
