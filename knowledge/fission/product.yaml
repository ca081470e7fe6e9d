title: Fission
groups: [fission.io]
recognisedBy:
  images: [fission/fission-bundle]
  charts: [fission-all]
runsOn:
  isEnforced: true
  source: fission/fission, `kubeVersion` in charts/fission-all/Chart.yaml at each tag
  date: "2026-12-26"
  kubernetes: { "1.24": 1.28+, "1.25": 1.32+, "1.26": 1.32+, "1.27": 1.32+ }
steps:
  - Apply the new CRDs.
  - Install the new `fission` CLI.
  - Run `helm upgrade`, with `--reset-then-reuse-values` in place of `--reuse-values`.
