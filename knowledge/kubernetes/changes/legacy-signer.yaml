title: "`certificates.k8s.io/v1` refuses the `legacy-unknown` signer"
subjects: [certificates.k8s.io/v1 CertificateSigningRequest]
rule: field-set
with: { paths: [spec.signerName], matches: ^kubernetes\.io/legacy-unknown$, what: "signer {value}" }
history: [{ status: rejected, says: is refused by v1 }]
bites: write
advice: Name the signer that issues this kind of certificate.
sources: ["measured: dry run on kube-apiserver 1.34"]
fix: { use: finish-migration }
examples:
  flagged:
    - apiVersion: certificates.k8s.io/v1
      kind: CertificateSigningRequest
      spec: { signerName: kubernetes.io/legacy-unknown }
  quiet: [{ apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, spec: { signerName: example.com/ca } }]
