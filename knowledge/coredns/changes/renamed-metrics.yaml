title: the metrics that were renamed in 1.7
subjects: [metric]
rule: metric
with:
  renamed:
    coredns_request_block_count_total: coredns_dns_blocked_requests_total
    coredns_request_allow_count_total: coredns_dns_allowed_requests_total
    coredns_dns_acl_request_block_count_total: coredns_acl_blocked_requests_total
    coredns_dns_acl_request_allow_count_total: coredns_acl_allowed_requests_total
    coredns_autopath_success_count_total: coredns_autopath_success_total
    coredns_forward_request_count_total: coredns_forward_requests_total
    coredns_forward_response_rcode_count_total: coredns_forward_responses_total
    coredns_forward_healthcheck_failure_count_total: coredns_forward_healthcheck_failures_total
    coredns_forward_healthcheck_broken_count_total: coredns_forward_healthcheck_broken_total
    coredns_forward_max_concurrent_reject_count_total: coredns_forward_max_concurrent_rejects_total
    coredns_grpc_request_count_total: coredns_grpc_requests_total
    coredns_grpc_response_rcode_count_total: coredns_grpc_responses_total
    coredns_panic_count_total: coredns_panics_total
    coredns_dns_request_count_total: coredns_dns_requests_total
    coredns_dns_request_do_count_total: coredns_dns_do_requests_total
    coredns_dns_response_rcode_count_total: coredns_dns_responses_total
    coredns_reload_failed_count_total: coredns_reload_failed_total
    coredns_cache_size: coredns_cache_entries
  replaced:
    coredns_dns_request_type_count_total: coredns_dns_requests_total
history: [{ at: "1.7", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: ["coredns/coredns, notes/coredns-1.7.0.md"]
fix: { use: rename-term, since: "1.7" }
examples:
  flagged: [{ query: "sum(coredns_request_block_count_total) > 0" }]
  quiet: [{ query: "job:coredns_request_block_count_total:sum" }]
