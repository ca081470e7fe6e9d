title: a trigger whose `Scheduled` condition is false
subjects: [fission.io/TimeTrigger]
rule: false-condition
with: { type: Scheduled }
history: [{ at: "1.25", status: ineffective, says: never fires }]
bites: run
advice: Correct what the condition's message names.
sources: ["fission/fission@v1.25.0:pkg/apis/core/v1"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: TimeTrigger
      status: { conditions: [{ type: Scheduled, status: "False" }] }
  quiet:
    - apiVersion: fission.io/v1
      kind: TimeTrigger
      status: { conditions: [{ type: Scheduled, status: "True" }] }
