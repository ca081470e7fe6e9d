title: Karpenter
recognisedBy:
  images: [karpenter/controller]
  names: [karpenter]
  charts: [karpenter]
runsOn:
  isTested: false
  source: aws/karpenter-provider-aws@1d92708, hack/docs/compatibilitymatrix_gen/compatibility.yaml
  date: "2026-08-21"
  # AWS provider only; other providers number their releases separately.
  kubernetes:
    "0.21": 1.21-1.24
    "0.22": 1.21-1.24
    "0.23": 1.21-1.24
    "0.24": 1.21-1.24
    "0.25": 1.21-1.25
    "0.26": 1.21-1.25
    "0.27": 1.21-1.25
    "0.28": 1.23-1.27
    "0.29": 1.23-1.27
    "0.30": 1.23-1.27
    "0.31": 1.23-1.28
    "0.32": 1.23-1.28
    "0.33": 1.23-1.28
    "0.34": 1.23-1.29
    "0.35": 1.23-1.29
    "0.36": 1.23-1.29
    "0.37": 1.23-1.30
    "1.0": 1.25-1.31 # 1.31 needs 1.0.5
    "1.1": 1.25-1.31
    "1.2": 1.25-1.32
    "1.3": 1.25-1.32
    "1.4": 1.25-1.32
    "1.5": 1.26-1.33
    "1.6": 1.26-1.34
    "1.7": 1.26-1.34
    "1.8": 1.26-1.34
    "1.9": 1.26-1.35
    "1.10": 1.26-1.35
    "1.11": 1.26-1.35
    "1.12": 1.26-1.35
    "1.13": 1.26-1.36
    "1.14": 1.26-1.36
