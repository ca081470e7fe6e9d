title: Cluster API
aliases: [capi]
ships:
  product: controller-runtime
  releases:
    "1.4": "0.14"
    "1.5": "0.15"
    "1.6": "0.16"
    "1.7": "0.17"
    "1.8": "0.18"
    "1.9": "0.19"
    "1.10": "0.20"
    "1.11": "0.21"
    "1.12": "0.22"
    "1.13": "0.23"
    "1.14": "0.24"
