format: 1
paths: [deploy]
from: { kubernetes: "1.21", widgets: "1.0" }
to: { kubernetes: "1.25", widgets: "2.0" }
exclude: [deploy/archive/]
crds: []
knowledge: [widgets]
charts: []
ignore:
  - { id: kubernetes/beta-os-label, severity: warning, paths: [deploy/], reason: the nodes keep it }
baseline: baseline.json
