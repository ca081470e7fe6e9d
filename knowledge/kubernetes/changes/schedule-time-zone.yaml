title: a time zone inside a CronJob's schedule
subjects: [batch/CronJob]
rule: field-set
with: { paths: [spec.schedule], matches: '^\s*(CRON_)?TZ=', what: "the time zone in schedule {value}" }
history:
  - { status: rejected }
  - { at: "1.22", status: deprecated, says: is accepted but unsupported }
  - { at: "1.29", status: rejected, says: is refused in a new CronJob }
bites: write
advice: Move the zone to `timeZone`.
details: A CronJob that already has such a schedule keeps running, but cannot be created again.
sources:
  - https://github.com/kubernetes/kubernetes/pull/116252
  - "measured: dry runs on kube-apiserver 1.21, 1.22, 1.25 and 1.29"
fix: { use: cron-time-zone, since: "1.25" }
examples:
  flagged: [{ apiVersion: batch/v1, kind: CronJob, spec: { schedule: "CRON_TZ=Europe/Paris 0 6 * * *" } }]
  quiet: [{ apiVersion: batch/v1, kind: CronJob, spec: { schedule: "0 6 * * *", timeZone: Europe/Paris } }]
