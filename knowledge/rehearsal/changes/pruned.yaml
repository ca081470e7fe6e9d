title: a field that a real API server of the target drops
subjects: [server pruned]
rule: server-remark
history: [{ status: ineffective, atMost: warning }]
bites: write
advice: Remove the field, or put it where it belongs.
sources: ["`seaworthy rehearse`"]
examples:
  testedIn: test/real/rehearse.test.ts
