title: in-tree `gitRepo` volumes
subjects: [pod]
rule: volume-plugin
with: { field: gitRepo }
history:
  - { at: "1.11", status: deprecated }
  - { at: "1.33", status: ineffective, says: is turned off in the kubelet }
  - { at: "1.36", status: ineffective, says: cannot be turned on }
bites: start
advice: Clone the repository into an `emptyDir` with an init container.
details: >-
  The API server accepts the pod, and the kubelet does not start it. From 1.33 to 1.35 the kubelet's gate
  `GitRepoVolumeDriver` turns the driver back on.
sources:
  - https://github.com/kubernetes/kubernetes/pull/129923
  - https://github.com/kubernetes/kubernetes/pull/136400
  - "measured: Warning header of kube-apiserver 1.34"
examples:
  flagged:
    - { spec: { volumes: [{ name: data, gitRepo: {} }] } }
  quiet:
    - { spec: { volumes: [{ name: gitrepo, emptyDir: {} }] } }
