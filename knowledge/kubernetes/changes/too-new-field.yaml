title: a field that only later releases have
subjects: [built-in]
rule: fields
with: { problem: too-new }
history: [{ status: absent, atMost: warning }]
bites: write
advice: Leave the field out until the cluster has it.
details: kubectl refuses the field. For other clients the server drops it, as today's server does too.
sources: [OpenAPI documents of each release]
examples:
  at: "1.21"
  flagged: [{ apiVersion: batch/v1, kind: CronJob, spec: { timeZone: Etc/UTC } }]
  quiet: [{ apiVersion: batch/v1, kind: CronJob, spec: { suspend: true } }]
