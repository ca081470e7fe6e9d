title: CoreDNS
releases: ["1.1", "1.2", "1.3", "1.4", "1.5", "1.6", "1.7", "1.8", "1.9", "1.10", "1.11", "1.12", "1.13", "1.14"]
# Each holds until the next. Measured with `kubeadm config images list`; for the releases with no binary, read from their
# notes and from coredns/corefile-migration.
comesWith:
  product: kubernetes
  because: This takes CoreDNS to be {release}, as kubeadm installs it; `--to coredns@VERSION` says otherwise.
  releases:
    "1.10": "1.1"
    "1.12": "1.2"
    "1.14": "1.3"
    "1.16": "1.6"
    "1.19": "1.7"
    "1.21": "1.8"
    "1.25": "1.9"
    "1.27": "1.10"
    "1.29": "1.11"
    "1.33": "1.12"
    "1.36": "1.14"
recognisedBy:
  images: [coredns]
  charts: [coredns]
runsOn:
  source: derived from the APIs that coredns/coredns watches in plugin/kubernetes/controller.go, as it has no table
  date: "2026-08-20"
  kubernetes:
    "1.6": 1.10+
    "1.7": 1.10+
    "1.8": 1.10+
    "1.9": 1.10+
    "1.10": 1.10+
    "1.11": 1.21+
    "1.12": 1.21+
    "1.13": 1.21+
    "1.14": 1.21+
