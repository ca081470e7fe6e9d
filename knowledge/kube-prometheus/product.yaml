title: kube-prometheus
recognisedBy:
  images: [prometheus-operator/prometheus-operator, coreos/prometheus-operator]
  partOf: kube-prometheus # the operator carries this label from 0.8
  versions: # operator 0.34 is left out: both 0.3 and 0.4 pinned it
    "0.35": "0.4"
    "0.38": "0.5"
    "0.40": "0.6"
    "0.42": "0.6"
    "0.44": "0.7"
    "0.47": "0.8"
    "0.49": "0.9"
    "0.53": "0.10"
    "0.57": "0.11"
    "0.62": "0.12"
    "0.67": "0.13"
    "0.76": "0.14"
    "0.83": "0.15"
    "0.85": "0.16"
    "0.89": "0.17"
    "0.92": "0.18"
runsOn:
  isTested: true
  source: prometheus-operator/kube-prometheus@4d719f1, README.md, and at earlier tags and release branches
  date: "2026-08-10"
  kubernetes:
    "0.3": 1.14-1.17
    "0.4": 1.16-1.17
    "0.5": 1.18-1.18
    "0.6": 1.18-1.19 # later tables drop 1.18
    "0.7": 1.19-1.20
    "0.8": 1.20-1.21
    "0.9": 1.21-1.22
    "0.10": 1.22-1.23
    "0.11": 1.23-1.24
    "0.12": 1.24-1.25
    "0.13": 1.26-1.28
    "0.14": 1.26-1.31
    "0.15": 1.31-1.33
    "0.16": 1.31-1.34 # later tables drop 1.31
    "0.17": 1.33-1.35
    "0.18": 1.33-1.36
