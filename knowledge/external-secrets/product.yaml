title: External Secrets Operator
aliases: [eso, external-secrets-operator]
recognisedBy:
  images: [external-secrets/external-secrets]
  names: [external-secrets]
  charts: [external-secrets]
runsOn:
  isTested: true
  source: external-secrets/external-secrets@cc5bfbc, docs/introduction/stability-support.md
  date: "2026-08-08"
  kubernetes:
    "0.3": 1.16-1.24
    "0.4": 1.16-1.24
    "0.5": 1.19-1.24
    "0.6": 1.19-1.24
    "0.7": 1.19-1.26
    "0.8": 1.19-1.28
    "0.9": 1.19-1.30
    "0.10": 1.19-1.31
    "0.11": 1.19-1.31
    "0.12": 1.19-1.31
    "0.13": 1.19-1.31
    "0.14": 1.32-1.32
    "0.15": 1.32-1.32
    "0.16": 1.32-1.32
    "0.17": 1.33-1.33
    "0.18": 1.33-1.33
    "0.19": 1.33-1.33
    "0.20": 1.34-1.34
    "1.0": 1.34-1.34
    "1.1": 1.34-1.34
    "1.2": 1.34-1.34
    "1.3": 1.34-1.34
    "2.0": 1.34-1.35
    "2.1": 1.34-1.35
    "2.2": 1.34-1.35
    "2.3": 1.34-1.35
    "2.4": 1.34-1.35
    "2.5": 1.34-1.35
    "2.6": 1.34-1.35
    "2.7": 1.35-1.35
    "2.8": 1.35-1.36
    "2.9": 1.36-1.36
