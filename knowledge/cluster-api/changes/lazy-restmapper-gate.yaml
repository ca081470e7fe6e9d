title: the gate `LazyRestmapper`
subjects: [gate LazyRestmapper of container]
rule: term
with:
  command: (cluster-api|kubeadm-bootstrap|kubeadm-control-plane)-controller|capd-manager
  preset: { value: "false", since: "1.4" }
mentions: [LazyRestmapper]
history: [{ at: "1.5", status: absent }]
bites: start
advice: Remove it; the lazy mapper is now the only one.
sources: ["kubernetes-sigs/cluster-api@v1.5.0:feature/feature.go"]
fix: { use: drop-gate }
examples:
  flagged:
    - spec:
        {
          containers:
            [
              {
                name: manager,
                image: "example.com/cluster-api-controller:v1.4.0",
                args: [--feature-gates=LazyRestmapper=false],
              },
            ],
        }
  quiet:
    - spec:
        {
          containers:
            [{ name: manager, image: "example.com/other:v1.4.0", args: [--feature-gates=LazyRestmapper=false] }],
        }
