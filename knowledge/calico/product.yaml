title: Calico
recognisedBy:
  images: [calico/node, calico/kube-controllers]
  charts: [tigera-operator]
runsOn:
  isTested: true
  source: tigera/docs@f2a2762, calico_versioned_docs/version-*/_includes/partials/_system-requirements.mdx, and at earlier commits; up to 3.24, projectcalico/calico tags, getting-started/kubernetes/requirements.md
  date: "2026-08-21"
  # From 3.25, the last revision of each release's page.
  kubernetes:
    "3.12": 1.14-1.17
    "3.13": 1.15-1.17
    "3.14": 1.16-1.18
    "3.15": 1.14-1.18
    "3.16": 1.16-1.19
    "3.17": 1.17-1.19
    "3.18": 1.18-1.20
    "3.19": 1.19-1.21
    "3.20": 1.19-1.21
    "3.21": 1.20-1.22
    "3.22": 1.21-1.23
    "3.23": 1.21-1.23
    "3.24": 1.22-1.25
    "3.25": 1.23-1.28
    "3.26": 1.24-1.28
    "3.27": 1.27-1.29
    "3.28": 1.27-1.30
    "3.29": 1.29-1.32
    "3.30": 1.31-1.35
    "3.31": 1.32-1.35
    "3.32": 1.34-1.36
