title: flow control's samples and watermarks
subjects: [metric]
rule: metric
with:
  replaced:
    apiserver_flowcontrol_priority_level_request_count_samples: apiserver_flowcontrol_priority_level_request_utilization
    apiserver_flowcontrol_priority_level_request_count_watermarks: apiserver_flowcontrol_priority_level_request_utilization
    apiserver_flowcontrol_priority_level_seat_count_samples: apiserver_flowcontrol_priority_level_seat_utilization
    apiserver_flowcontrol_priority_level_seat_count_watermarks: apiserver_flowcontrol_priority_level_seat_utilization
    apiserver_flowcontrol_read_vs_write_request_count_samples: apiserver_flowcontrol_read_vs_write_current_requests
    apiserver_flowcontrol_read_vs_write_request_count_watermarks: apiserver_flowcontrol_read_vs_write_current_requests
history: [{ at: "1.25", status: ineffective, says: is not exported }]
bites: run
advice: Remove the query, which finds nothing.
sources: [Kubernetes 1.25 release notes, "measured: kube-apiserver 1.24 and 1.25"]
examples:
  flagged: [{ query: "sum(apiserver_flowcontrol_priority_level_request_count_samples) > 0" }]
  quiet: [{ query: "job:apiserver_flowcontrol_priority_level_request_count_samples:sum" }]
