title: OpenShift
aliases: [ocp, okd]
# From `k8s.io/api` in openshift/api at each release branch.
ships:
  product: kubernetes
  releases:
    "4.1": "1.13"
    "4.2": "1.14"
    "4.3": "1.16"
    "4.4": "1.17"
    "4.5": "1.18"
    "4.6": "1.19"
    "4.7": "1.20"
    "4.8": "1.21"
    "4.9": "1.22"
    "4.10": "1.23"
    "4.11": "1.24"
    "4.12": "1.25"
    "4.13": "1.26"
    "4.14": "1.27"
    "4.15": "1.28"
    "4.16": "1.29"
    "4.17": "1.30"
    "4.18": "1.31"
    "4.19": "1.32"
    "4.20": "1.33"
    "4.21": "1.34"
    "4.22": "1.35"
    "4.23": "1.36"
    "5.0": "1.36"
steps:
  - Update the operators that OLM manages.
  - Run `oc adm upgrade`, and wait for every machine config pool.
