title: a time zone inside the schedule of `kubectl create cronjob`
subjects: [flag kubectl create cronjob --schedule]
rule: term
with: { matches: '^\s*(CRON_)?TZ=', what: "{match} in a schedule" }
history:
  - { status: rejected }
  - { at: "1.22", status: deprecated, says: is accepted but unsupported }
  - { at: "1.29", status: rejected, says: is refused in a new CronJob }
bites: run
advice: Apply a manifest that sets `timeZone`.
sources: [https://github.com/kubernetes/kubernetes/pull/116252]
examples:
  flagged: [{ run: "kubectl create cronjob a --image=b --schedule='CRON_TZ=UTC 0 * * * *'" }]
  quiet: [{ run: "kubectl create cronjob a --image=b --schedule='0 * * * *'" }]
