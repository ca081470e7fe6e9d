title: cached private images need credentials
subjects: [configuration KubeletConfiguration]
rule: field-set
with: { paths: [kind], unless: { paths: [imagePullCredentialsVerificationPolicy] }, what: a cached private image }
history: [{ at: "1.35", status: changed, says: needs valid pull credentials, atMost: info }]
bites: run
advice: Give each pod its `imagePullSecrets`, or set `imagePullCredentialsVerificationPolicy`.
sources: [https://github.com/kubernetes/kubernetes/pull/135228]
examples:
  flagged: [{ apiVersion: kubelet.config.k8s.io/v1beta1, kind: KubeletConfiguration }]
  quiet:
    - {
        apiVersion: kubelet.config.k8s.io/v1beta1,
        kind: KubeletConfiguration,
        imagePullCredentialsVerificationPolicy: NeverVerify,
      }
