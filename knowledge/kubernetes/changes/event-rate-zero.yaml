title: "`eventRecordQPS: 0`"
subjects: [configuration KubeletConfiguration]
rule: field-set
with: { paths: [eventRecordQPS], matches: ^0$, what: "{key} of 0" }
history: [{ at: "1.37", status: changed, says: means no limit }]
bites: run
advice: Set it to 50 to keep the limit that it had.
sources: [https://github.com/kubernetes/kubernetes/pull/117119]
examples:
  flagged: [{ apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, eventRecordQPS: 0 }]
  quiet: [{ apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration, eventRecordQPS: 5 }]
