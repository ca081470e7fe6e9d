title: a path that kubectl is asked for and the target does not serve
subjects: [flag --raw of kubectl]
rule: api-path
bites: run
advice: Ask for a version that the target serves, or remove the command.
sources: [discovery of each release]
examples:
  flagged:
    - { run: "kubectl get --raw /apis/batch/v1beta1/cronjobs" }
    - { run: "kubectl get --raw=/apis/extensions/v1beta1/namespaces/$NS/ingresses" }
  quiet:
    [
      { run: "kubectl get --raw /apis/batch/v1/cronjobs" },
      { run: "kubectl get --raw /apis/metrics.k8s.io/v1beta1/nodes" },
    ]
