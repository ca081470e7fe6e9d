title: cert-manager
aliases: [certmanager]
recognisedBy:
  images: [jetstack/cert-manager-controller]
  names: [cert-manager]
  charts: [cert-manager]
runsOn:
  isTested: false
  source: cert-manager/website@776e5db, content/docs/releases/README.md
  date: "2026-08-22"
  kubernetes:
    "0.11": 1.9-1.21
    "0.12": 1.11-1.21
    "0.13": 1.11-1.21
    "0.14": 1.11-1.21
    "0.15": 1.11-1.21
    "0.16": 1.11-1.21
    "1.0": 1.11-1.21
    "1.1": 1.11-1.21
    "1.2": 1.16-1.21
    "1.3": 1.16-1.21
    "1.4": 1.16-1.21
    "1.5": 1.16-1.22
    "1.6": 1.17-1.22
    "1.7": 1.18-1.23
    "1.8": 1.19-1.24
    "1.9": 1.20-1.24
    "1.10": 1.20-1.26
    "1.11": 1.21-1.27
    "1.12": 1.22-1.32
    "1.13": 1.23-1.29 # from 2628b52; the archived row repeats 1.11's range
    "1.14": 1.24-1.31
    "1.15": 1.25-1.32
    "1.16": 1.25-1.32
    "1.17": 1.29-1.33
    "1.18": 1.29-1.33
    "1.19": 1.31-1.35
    "1.20": 1.32-1.35
    "1.21": 1.33-1.36
