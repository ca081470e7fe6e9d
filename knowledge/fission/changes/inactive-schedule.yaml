title: a schedule that does not parse
subjects: [fission.io/TimeTrigger]
rule: malformed
with: { fields: { spec.cron: schedule } }
history:
  - { status: rejected, says: is refused by the webhook }
  - { at: "1.25", status: ineffective, says: is admitted and never fires }
bites: run
advice: Write five or six fields with weekdays from 0 to 6, or `@every` with a Go duration such as `24h`.
sources: ["fission/fission@v1.25.0:pkg/timer/reconciler.go", robfig/cron v3.0.1]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: TimeTrigger
      spec: { cron: "0 0 * * 7" }
  quiet:
    - apiVersion: fission.io/v1
      kind: TimeTrigger
      spec: { cron: "0 30 6 * * MON-FRI" }
