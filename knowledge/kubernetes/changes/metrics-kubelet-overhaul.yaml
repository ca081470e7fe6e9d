title: the kubelet's and kube-proxy's metrics that were renamed in 1.14
subjects: [metric]
rule: metric
with:
  renamed:
    kubelet_runtime_operations: kubelet_runtime_operations_total
    kubelet_runtime_operations_errors: kubelet_runtime_operations_errors_total
    kubelet_docker_operations: kubelet_docker_operations_total
    kubelet_docker_operations_errors: kubelet_docker_operations_errors_total
    kubelet_docker_operations_timeout: kubelet_docker_operations_timeout_total
    kubelet_device_plugin_registration_count: kubelet_device_plugin_registration_total
  replaced:
    kubelet_cgroup_manager_latency_microseconds: kubelet_cgroup_manager_duration_seconds
    kubelet_device_plugin_alloc_latency_microseconds: kubelet_device_plugin_alloc_duration_seconds
    kubelet_docker_operations_latency_microseconds: kubelet_docker_operations_duration_seconds
    kubelet_network_plugin_operations_latency_microseconds: kubelet_network_plugin_operations_duration_seconds
    kubelet_pleg_relist_latency_microseconds: kubelet_pleg_relist_duration_seconds
    kubelet_pod_start_latency_microseconds: kubelet_pod_start_duration_seconds
    kubelet_pod_worker_latency_microseconds: kubelet_pod_worker_duration_seconds
    kubelet_pod_worker_start_latency_microseconds: kubelet_pod_worker_start_duration_seconds
    kubelet_runtime_operations_latency_microseconds: kubelet_runtime_operations_duration_seconds
    kubeproxy_sync_proxy_rules_latency_microseconds: kubeproxy_sync_proxy_rules_duration_seconds
    kubelet_eviction_stats_age_microseconds: kubelet_eviction_stats_age_seconds
    kubelet_pleg_relist_interval_microseconds: kubelet_pleg_relist_interval_seconds
history: [{ at: "1.14", status: deprecated }, { at: "1.17", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources:
  - https://github.com/kubernetes/kubernetes/pull/83841
  - https://github.com/kubernetes/kubernetes/pull/83839
  - https://github.com/kubernetes/kubernetes/pull/76496
fix: { use: rename-term, since: "1.14" }
examples:
  flagged: [{ query: "sum(kubelet_runtime_operations) > 0" }]
  quiet: [{ query: "job:kubelet_runtime_operations:sum" }]
