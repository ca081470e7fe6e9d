title: an object that a real API server of the target refuses
subjects: [server refusal]
rule: server-remark
history: [{ status: rejected }]
bites: write
advice: Correct it; the server may have refused it before the upgrade too.
sources: ["`seaworthy rehearse`"]
examples:
  testedIn: test/real/rehearse.test.ts
