title: an object that a real API server of the target warns of
subjects: [server warning]
rule: server-remark
history: [{ status: deprecated }]
bites: write
advice: Follow the warning.
sources: ["`seaworthy rehearse`"]
examples:
  testedIn: test/real/rehearse.test.ts
