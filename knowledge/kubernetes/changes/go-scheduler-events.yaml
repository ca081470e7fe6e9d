title: Go code that reads the scheduler's events in their old form
subjects: [go file]
rule: go-word
with:
  matches: '"(reason=)?(FailedScheduling|Scheduled)"'
  isString: true
  near: '\.(Count|FirstTimestamp|LastTimestamp|Source\.Component)\b'
  unless: EventTime|Series
  what: an event of the scheduler
history: [{ at: "1.16", status: changed, says: "is written through `events.k8s.io`" }]
bites: run
advice: Read `EventTime`, `Series` and `ReportingController`, or use that API.
sources: [https://github.com/kubernetes/kubernetes/pull/78447]
examples: { testedIn: test/go/kubernetes.test.ts }
