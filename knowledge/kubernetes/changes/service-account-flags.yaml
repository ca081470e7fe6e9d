title: an API server with no issuer or keys for service account tokens
subjects: [command kube-apiserver]
rule: term
with:
  lacks: [service-account-issuer, service-account-key-file, service-account-signing-key-file]
  what: kube-apiserver without {lacks}
history: [{ at: "1.20", status: rejected, says: does not start }]
bites: start
advice: Set all three. The signing key is the one that the controller manager already has.
sources: [https://github.com/kubernetes/kubernetes/pull/95896, "measured: kube-apiserver 1.20"]
examples:
  flagged: [{ run: "kube-apiserver --service-account-key-file=sa.pub" }]
  quiet:
    - {
        run: "kube-apiserver --service-account-issuer=a --service-account-key-file=b --service-account-signing-key-file=c",
      }
    - { run: "kube-apiserver $ARGS" }
    - { run: "kube-apiserver --version" }
