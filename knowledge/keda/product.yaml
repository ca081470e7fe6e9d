title: KEDA
recognisedBy:
  images: [kedacore/keda]
  names: [keda-operator]
  charts: [keda]
runsOn:
  isTested: true
  source: kedacore/keda-docs@a55c5d3, content/docs/*/operate/cluster.md
  date: "2026-08-20"
  # Releases before 2.6 are left out: their pages give no upper end.
  kubernetes:
    "2.6": 1.17-1.25
    "2.7": 1.17-1.25
    "2.8": 1.17-1.25
    "2.9": 1.23-1.25
    "2.10": 1.24-1.26
    "2.11": 1.25-1.27
    "2.12": 1.26-1.28
    "2.13": 1.27-1.29
    "2.14": 1.27-1.29
    "2.15": 1.28-1.30
    "2.16": 1.29-1.31
    "2.17": 1.30-1.32
    "2.18": 1.31-1.33
    "2.19": 1.32-1.34
    "2.20": 1.33-1.35
