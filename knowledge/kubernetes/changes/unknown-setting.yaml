title: a flag, gate, plugin, command or file version that the target does not know
subjects: [flag, gate, kubeadm-gate, admission, command, config]
rule: unknown-term
history: [{ status: absent }]
bites: start
advice: Remove it, or wait for a release that has it.
details: >-
  A program exits on a name that it does not know. An unknown flag is only a warning, as no help text shows a hidden
  one.
sources: ["measured: the binaries of each release"]
examples:
  at: "1.22"
  flagged:
    - { run: "kubelet --feature-gates=CustomCFSQuotaPeriod=true" }
    - { run: "kube-scheduler --enable-profiling=false" }
    - { run: "kubeadm init --feature-gates=EphemeralContainers=true" }
    - { run: "kubectl create token web" }
  quiet: [{ run: "kubelet --feature-gates=CustomCPUCFSQuotaPeriod=true" }, { run: "kubectl neat --unknown" }]
