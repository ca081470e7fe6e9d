title: "`alwaysCheckAllPredicates`"
subjects: [configuration SchedulerPolicy]
rule: field-set
with: { paths: [alwaysCheckAllPredicates], what: "field {key}" }
history: [{ at: "1.18", status: deprecated }, { at: "1.23", status: ok }]
bites: start
advice: Remove it.
sources: [https://github.com/kubernetes/kubernetes/pull/86369]
examples:
  at: "1.18"
  flagged: [{ apiVersion: v1, kind: Policy, alwaysCheckAllPredicates: true }]
  quiet: [{ apiVersion: v1, kind: Policy }]
