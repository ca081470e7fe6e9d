- id: seaworthy
  name: seaworthy
  description: Tells what a Kubernetes upgrade will break
  entry: seaworthy check --format=short
  language: node
  # Charts, overlays and objects that refer to each other are checked whole.
  pass_filenames: false
