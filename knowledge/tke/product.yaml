title: TKE
ships:
  product: kubernetes
  releases:
    "1.10": "1.10"
    "1.12": "1.12"
    "1.14": "1.14"
    "1.16": "1.16"
    "1.18": "1.18"
    "1.20": "1.20"
    "1.22": "1.22"
    "1.24": "1.24"
    "1.26": "1.26"
    "1.28": "1.28"
    "1.30": "1.30"
    "1.32": "1.32"
    "1.34": "1.34"
    "1.36": "1.36"
steps:
  - Upgrade the control plane.
  - Then upgrade the nodes.
