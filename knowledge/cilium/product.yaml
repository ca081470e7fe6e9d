title: Cilium
recognisedBy:
  images: [cilium/cilium]
  charts: [cilium]
runsOn:
  isTested: true
  source: cilium/cilium@14c2b3d, Documentation/network/kubernetes/compatibility.rst, and at earlier tags (read in a fork) and v1.18.14
  date: "2026-04-15"
  kubernetes:
    "1.7": 1.12-1.17
    "1.8": 1.12-1.18
    "1.9": 1.12-1.19
    "1.10": 1.16-1.21
    "1.11": 1.16-1.23
    "1.12": 1.16-1.24
    "1.13": 1.16-1.26
    "1.14": 1.19-1.27
    "1.15": 1.26-1.29 # read at 1.15.0-pre.3
    "1.16": 1.27-1.30 # read at 1.16.0-rc.0
    "1.18": 1.30-1.33
