title: the counts of running pods, preemptions and unavailable APIs
subjects: [metric]
rule: metric
with:
  renamed:
    kubelet_running_pod_count: kubelet_running_pods
    kubelet_running_container_count: kubelet_running_containers
    scheduler_total_preemption_attempts: scheduler_preemption_attempts_total
    aggregator_unavailable_apiservice_count: aggregator_unavailable_apiservice_total
history: [{ at: "1.19", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources:
  - https://github.com/kubernetes/kubernetes/pull/92407
  - https://github.com/kubernetes/kubernetes/pull/91448
  - https://github.com/kubernetes/kubernetes/pull/88156
fix: { use: rename-term, since: "1.19" }
examples:
  flagged: [{ query: "sum(kubelet_running_pod_count) > 0" }]
  quiet: [{ query: "job:kubelet_running_pod_count:sum" }]
