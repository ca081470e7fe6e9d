title: kubeadm's timeouts where v1beta3 had them
subjects: [configuration ClusterConfiguration, configuration JoinConfiguration]
rule: field-set
with:
  paths: [apiServer.timeoutForControlPlane, discovery.timeout]
  and: { paths: [apiVersion], matches: /v1beta4$ }
  what: "{field} in v1beta4"
history: [{ at: "1.31", status: ineffective, says: is ignored, atMost: warning }]
bites: run
advice: Set it under `timeouts` in the InitConfiguration or JoinConfiguration.
sources: ["measured: kubeadm 1.32"]
examples:
  flagged:
    - { apiVersion: kubeadm.k8s.io/v1beta4, kind: ClusterConfiguration, apiServer: { timeoutForControlPlane: 8m } }
  quiet: [{ apiVersion: kubeadm.k8s.io/v1beta3, kind: ClusterConfiguration, apiServer: { timeoutForControlPlane: 8m } }]
