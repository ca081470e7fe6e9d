title: ingress-nginx
recognisedBy:
  images:
    [ingress-nginx/controller, ingress-nginx/controller-chroot, kubernetes-ingress-controller/nginx-ingress-controller]
  names: [ingress-nginx]
  charts: [ingress-nginx]
runsOn:
  isTested: true
  source: kubernetes/ingress-nginx@dbb11b9, README.md, and at earlier commits
  date: "2026-03-20"
  kubernetes:
    "0.45": 1.19-1.21
    "0.46": 1.19-1.21
    "0.47": 1.19-1.21
    "0.48": 1.19-1.21
    "0.49": 1.19-1.21
    "0.50": 1.19-1.21
    "0.51": 1.19-1.21
    "1.0": 1.19-1.22
    "1.1": 1.19-1.23
    "1.2": 1.19-1.23
    "1.3": 1.20-1.24
    "1.4": 1.22-1.25
    "1.5": 1.23-1.25 # ignores a 1.5.2 row that was later removed
    "1.6": 1.23-1.26
    "1.7": 1.24-1.27
    "1.8": 1.24-1.27
    "1.9": 1.25-1.29
    "1.10": 1.26-1.30
    "1.11": 1.26-1.30
    "1.12": 1.28-1.32
    "1.13": 1.29-1.33
    "1.14": 1.30-1.34
    "1.15": 1.31-1.35
