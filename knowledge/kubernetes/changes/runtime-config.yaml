title: a `--runtime-config` key for an API that is gone
subjects: [switch]
rule: runtime-config
bites: start
advice: Take the key out, and move what used the API to its successor.
details: >-
  The API server exits if it no longer knows the version at all. It takes other old keys, and serves nothing for them.
sources: ["measured: kube-apiserver of each release", https://github.com/kubernetes/kubernetes/pull/85903]
examples:
  flagged:
    - { run: "kube-apiserver --runtime-config=batch/v2alpha1=true" }
    - { run: "kube-apiserver --runtime-config=extensions/v1beta1/deployments=true" }
  quiet: [{ run: "kube-apiserver --runtime-config=api/all=true,apps/v1beta1=false" }]
