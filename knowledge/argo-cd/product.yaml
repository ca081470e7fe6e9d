title: Argo CD
aliases: [argocd]
recognisedBy:
  images: [argoproj/argocd]
  names: [argocd-server, argocd-repo-server, argocd-application-controller]
  charts: [argo-cd]
runsOn:
  isTested: true
  source: argoproj/argo-cd@109ca7c, docs/operator-manual/tested-kubernetes-versions.md, and at earlier tags
  date: "2026-08-12"
  kubernetes:
    "2.6": 1.22-1.24
    "2.7": 1.23-1.26
    "2.8": 1.24-1.27
    "2.9": 1.25-1.28
    "2.10": 1.25-1.28
    "2.11": 1.25-1.29
    "2.12": 1.26-1.29
    "2.13": 1.27-1.30
    "2.14": 1.28-1.31
    "3.0": 1.29-1.32
    "3.1": 1.30-1.34
    "3.2": 1.30-1.34
    "3.3": 1.31-1.35
    "3.4": 1.32-1.35
    "3.5": 1.33-1.36
