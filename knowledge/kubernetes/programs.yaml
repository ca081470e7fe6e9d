# What the binaries cannot tell: the release of a removal that lies between two of them, or after the last, and what
# takes the thing's place. The generator asks the binaries about every name here.
#
#   removed, deprecated, locked, ignored: the release
#   renamed:  the name that does the same, with `values` if those change too
#   inert:    the release from which leaving it out changes nothing, if its value matches `when`, and the flag that
#             `idleUnlessOff` names is not set to false
#   assumes:  makes the fix unsafe
#   source:   a number is a pull request of kubernetes/kubernetes, as quoted in that release's notes

- of: [kube-apiserver, kube-controller-manager, kube-scheduler, kube-proxy, kubelet, kubectl]
  flags: [alsologtostderr, one-output, skip-log-headers, stderrthreshold]
  removed: "1.26"
  inert: "1.17"
  idleUnlessOff: logtostderr
  advice: Remove it. Of the klog flags only `-v` and `--vmodule` stay.
  source: 112120
- of: [kube-apiserver, kube-controller-manager, kube-scheduler, kube-proxy, kubelet, kubectl]
  flags: [add-dir-header, log-backtrace-at, skip-headers]
  removed: "1.26"
  advice: Remove it. Of the klog flags only `-v` and `--vmodule` stay.
  source: 112120
- of: [kube-apiserver, kube-controller-manager, kube-scheduler, kube-proxy, kubelet, kubectl]
  flags: [log-dir, log-file, log-file-max-size]
  removed: "1.26"
  inert: "1.17"
  idleUnlessOff: logtostderr
  advice: Collect standard error instead, or start the program through `kube-log-runner`.
  source: 112120
- of: [kube-apiserver, kube-controller-manager, kube-scheduler, kube-proxy, kubelet, kubectl]
  flags: [logtostderr]
  removed: "1.26"
  inert: "1.10"
  when: ^(true)?$
  advice: Remove it; logs always go to standard error.
  source: 112120

- of: [kube-apiserver]
  flags: [insecure-port, port]
  inert: "1.20"
  when: ^0$
  advice: Remove it. Have clients use the secure port.
  source: 95856
- { of: [kube-apiserver], flags: [address, insecure-bind-address], inert: "1.20", source: 95856 }
- of: [kube-apiserver]
  flags: [basic-auth-file]
  deprecated: "1.16"
  removed: "1.19"
  advice: Give those users tokens or certificates; `--token-auth-file` is the nearest.
  source: 89069
- {
    of: [kube-apiserver],
    flags: [etcd-quorum-read],
    removed: "1.13",
    inert: "1.10",
    when: ^(true)?$,
    source: Kubernetes 1.13 release notes,
  }
- { of: [kube-apiserver], flags: [storage-versions], deprecated: "1.12", removed: "1.14", source: 67678 }
- { of: [kube-apiserver], flags: [repair-malformed-updates], removed: "1.14", source: 73663 }
- { of: [kube-apiserver], flags: [master-service-namespace], removed: "1.27", source: 114446 }
- { of: [kube-apiserver], flags: [experimental-encryption-provider-config], renamed: encryption-provider-config }
- { of: [kube-apiserver], flags: [service-account-api-audiences], renamed: api-audiences }
- { of: [kube-apiserver], flags: [kubelet-https], inert: "1.10", when: ^(true)?$ }
- of: [kube-apiserver]
  flags: [admission-control]
  advice: Use `--enable-admission-plugins`, which adds to the default plugins where this flag replaces them.
- of: [kube-apiserver]
  flags: [cloud-provider]
  inert: "1.10"
  when: ^(external)?$
  advice: Remove it; the API server needs no cloud provider.
- of: [kube-apiserver]
  flags:
    - audit-webhook-batch-initial-backoff
    - authorization-rbac-super-user
    - deserialization-cache-size
    - enable-logs-handler
    - enable-swagger-ui
    - experimental-keystone-url
    - kubelet-port
    - kubelet-read-only-port
    - public-address-override
    - ssh-keyfile
    - ssh-user
    - storage-version
    - target-ram-mb
    - tls-ca-file

- of: [kube-controller-manager]
  flags: [insecure-experimental-approve-all-kubelet-csrs-for-group]
  removed: "1.13"
  source: Kubernetes 1.13 release notes
- of: [kube-controller-manager]
  flags: [pod-eviction-timeout, enable-taint-manager]
  deprecated: "1.26"
  removed: "1.27"
  advice: Remove it. A pod's `tolerationSeconds` decides when it leaves a lost node.
  source: 115840
- { of: [kube-controller-manager], flags: [experimental-cluster-signing-duration], renamed: cluster-signing-duration }
- { of: [kube-controller-manager], flags: [concurrent-service-syncs], removed: "1.37", inert: "1.31", source: 138002 }
- { of: [kube-controller-manager], flags: [horizontal-pod-autoscaler-use-rest-clients], inert: "1.10", when: ^(true)?$ }
- of: [kube-controller-manager]
  flags:
    - address
    - allow-untagged-cloud
    - deleting-pods-burst
    - deleting-pods-qps
    - horizontal-pod-autoscaler-downscale-delay
    - horizontal-pod-autoscaler-upscale-delay
    - node-sync-period
    - port
    - register-retry-count

- {
    of: [kube-scheduler],
    flags: [lock-object-name],
    removed: "1.28",
    advice: Use `--leader-elect-resource-name`.,
    source: 119130,
  }
- {
    of: [kube-scheduler],
    flags: [lock-object-namespace],
    removed: "1.28",
    advice: Use `--leader-elect-resource-namespace`.,
    source: 119130,
  }
- of: [kube-scheduler]
  flags:
    [
      policy-config-file,
      policy-configmap,
      policy-configmap-namespace,
      use-legacy-policy-config,
      algorithm-provider,
      scheduler-name,
    ]
  advice: Use a profile in a KubeSchedulerConfiguration.
- { of: [kube-scheduler], flags: [failure-domains, hard-pod-affinity-symmetric-weight] }

- { of: [kube-proxy], flags: [conntrack-max], removed: "1.15", advice: Use `--conntrack-max-per-core`., source: 78399 }
- { of: [kube-proxy], flags: [cleanup-iptables], removed: "1.15", renamed: cleanup, source: 78344 }
- { of: [kube-proxy], flags: [resource-container], removed: "1.16", source: 78294 }
- { of: [kube-proxy], flags: [healthz-port], advice: Put the port in `--healthz-bind-address`. }
- { of: [kube-proxy], flags: [metrics-port], advice: Put the port in `--metrics-bind-address`. }
- { of: [kube-proxy], flags: [cleanup-ipvs] }

- { of: [kubelet], flags: [allow-privileged], removed: "1.15", inert: "1.11", when: ^(true)?$, source: 77820 }
- { of: [kubelet], flags: [host-ipc-sources, host-pid-sources, host-network-sources], removed: "1.15", source: 77820 }
- { of: [kubelet], flags: [containerized], removed: "1.16", source: 80043 }
- { of: [kubelet], flags: [google-json-key], removed: "1.13", source: 69354 }
- { of: [kubelet], flags: [experimental-fail-swap-on], removed: "1.14", renamed: fail-swap-on, source: 69552 }
- { of: [kubelet], flags: [bootstrap-checkpoint-path], removed: "1.19", source: 91577 }
- { of: [kubelet], flags: [master-service-namespace], removed: "1.27", source: 116015 }
- { of: [kubelet], flags: [redirect-container-streaming], inert: "1.20", source: 95935 }
- { of: [kubelet], flags: [experimental-bootstrap-kubeconfig], renamed: bootstrap-kubeconfig }
- { of: [kubelet], flags: [experimental-kernel-memcg-notification], renamed: kernel-memcg-notification }
- { of: [kubelet], flags: [experimental-allowed-unsafe-sysctls], renamed: allowed-unsafe-sysctls }
- { of: [kubelet], flags: [container-runtime], removed: "1.27", inert: "1.24", when: ^remote$, source: 114017 }
- of: [kubelet]
  flags:
    [
      network-plugin,
      network-plugin-mtu,
      cni-bin-dir,
      cni-conf-dir,
      cni-cache-dir,
      docker-endpoint,
      image-pull-progress-deadline,
    ]
  inert: "1.10"
  assumes: the node no longer runs its pods through dockershim, which alone read this flag
  advice: It went with dockershim. Remove it, and set the same in the container runtime.
  source: 94624
- of: [kubelet]
  flags: [pod-infra-container-image]
  removed: "1.35"
  inert: "1.29"
  assumes: the container runtime pins its own sandbox image, so that it is not collected as garbage
  advice: Remove it, and set the sandbox image in the container runtime.
  source: 133779
- of: [kubelet]
  flags:
    - application-metrics-count-limit
    - boot-id-file
    - container-hints
    - containerd
    - containerd-namespace
    - enable-load-reader
    - event-storage-age-limit
    - event-storage-event-limit
    - global-housekeeping-interval
    - log-cadvisor-usage
    - machine-id-file
    - storage-driver-buffer-duration
    - storage-driver-db
    - storage-driver-host
    - storage-driver-password
    - storage-driver-secure
    - storage-driver-table
    - storage-driver-user
  removed: "1.37"
  source: 139870
- of: [kubelet]
  flags:
    - cadvisor-port
    - docker-disable-shared-pid
    - enable-custom-metrics
    - experimental-dockershim
    - experimental-dockershim-root-directory
    - experimental-qos-reserved
    - require-kubeconfig

- { of: [kubectl], commands: [run-container], removed: "1.13", renamed: run, source: 70728 }
- { of: [kubectl], commands: [rolling-update], advice: "Use a Deployment, and `kubectl rollout`." }
- {
    of: [kubectl],
    commands: [convert],
    advice: "Install the `kubectl-convert` plugin, or use `seaworthy fix -`.",
    atMost: warning,
  }
- { of: [kubectl], commands: [alpha debug], renamed: debug }
- { of: [kubectl], commands: [alpha events], renamed: events }
- { of: [kubectl], commands: [alpha] }
- {
    of: [kubectl apply],
    flags: [server-dry-run],
    removed: "1.19",
    advice: Use `--dry-run=server`.,
    renamed: dry-run,
    values: { ^(true)?$: server, ^false$: none },
    source: 91308,
  }
- { of: [kubectl apply], flags: [prune-whitelist], renamed: prune-allowlist }
- { of: [kubectl drain], flags: [delete-local-data], renamed: delete-emptydir-data }
- { of: [kubectl exec], flags: [pod], short: p, removed: "1.15", advice: Give the pod as an argument., source: 76713 }
- { of: [kubectl logs], flags: [interactive], removed: "1.12", source: 65420 }
- {
    of: [kubectl version],
    flags: [short],
    removed: "1.28",
    inert: "1.28",
    advice: Remove it; the short form is the default.,
    source: 116720,
  }
- {
    of: [kubectl get],
    flags: [export],
    removed: "1.19",
    advice: "Remove it, and strip the server's fields from the output.",
    source: 88649,
  }
- { of: [kubectl get], flags: [show-all], short: a }
- { of: [kubectl get], flags: [use-openapi-print-columns] }
- of: [kubectl get, kubectl apply, kubectl delete, kubectl describe, kubectl label, kubectl annotate, kubectl edit]
  flags: [include-uninitialized]
- { of: [kubectl run], flags: [service-generator, service-overrides] }
- { of: [kubectl expose], flags: [container-port], renamed: target-port }
- { of: [kubectl expose, kubectl autoscale, kubectl create deployment], flags: [generator] }
- of: [kubectl run]
  flags: [generator]
  deprecated: "1.12"
  inert: "1.18"
  when: ^run-pod/v1$
  advice: Remove it to make a Pod; for a workload use `kubectl create`.
  source: 68132
- {
    of: [kubectl run],
    flags: [replicas, schedule],
    ignored: "1.18",
    advice: Use `kubectl create deployment` or `kubectl create cronjob`.,
  }
- { of: [kubectl run], flags: [limits, requests, serviceaccount, hostport], advice: Set the field with `--overrides`. }

- { of: [kubeadm], commands: [alpha certs], renamed: certs }
- { of: [kubeadm], commands: [config view], advice: Read the `kubeadm-config` ConfigMap in `kube-system`. }
- of: [kubeadm]
  commands: [config upload, config upload from-file, config upload from-flags]
  deprecated: "1.15"
  removed: "1.19"
  advice: Use `kubeadm init phase upload-config`.
  source: 92610
- of: [kubeadm]
  commands: [upgrade node config, upgrade node experimental-control-plane]
  deprecated: "1.15"
  advice: Use `kubeadm upgrade node`.
  source: 78408
- { of: [kubeadm], commands: [config print-default, alpha phase] }
- { of: [kubeadm join], flags: [experimental-control-plane], deprecated: "1.15", renamed: control-plane, source: 78452 }
- { of: [kubeadm init], flags: [experimental-upload-certs], deprecated: "1.15", renamed: upload-certs, source: 78452 }
- of: [kubeadm init, kubeadm join, kubeadm upgrade apply, kubeadm upgrade node]
  flags: [experimental-kustomize]
  removed: "1.20"
  advice: Use `--patches`.
  source: 94871
- {
    of: [kubeadm init, kubeadm join, kubeadm upgrade apply, kubeadm upgrade node],
    flags: [experimental-patches],
    renamed: patches,
  }

- { gates: [EnableAggregatedDiscoveryTimeout, GCERegionalPersistentDisk, PersistentLocalVolumes] }
- gates:
    [
      StrictCostEnforcementForVAP,
      StrictCostEnforcementForWebhooks,
      SizeMemoryBackedVolumes,
      ComponentSLIs,
      UserNamespacesPodSecurityStandards,
    ]
  removed: "1.35"
  source: Kubernetes 1.35 release notes
- gates: [DynamicResourceAllocation, JobManagedBy, ExecProbeTimeout, AggregatedDiscoveryRemoveBetaType, SystemdWatchdog]
  locked: "1.35"
  source: Kubernetes 1.35 release notes
- gates:
    [CSIMigrationPortworx, InTreePluginPortworxUnregister, WatchFromStorageWithoutResourceVersion, HonorPVReclaimPolicy]
  removed: "1.36"
  source: Kubernetes 1.36 release notes
- gates: [VolumeAttributesClass, MutableCSINodeAllocatableCount, DisableNodeKubeProxyVersion]
  locked: "1.36"
  source: Kubernetes 1.36 release notes
- { gates: [SeparateCacheWatchRPC], locked: "1.36", lockedTo: false, source: Kubernetes 1.36 release notes }
- { gates: [GitRepoVolumeDriver], locked: "1.36", lockedTo: false, source: 136400 }
- { gates: [AllowOverwriteTerminationGracePeriodSeconds], locked: "1.35", lockedTo: false, source: 133792 }
- { gates: [HostnameOverride, DRAPrioritizedList], locked: "1.37", source: Kubernetes 1.37 release notes }
- gates:
    - AnyVolumeDataSource
    - APIServerTracing
    - BtreeWatchCache
    - ConsistentListFromCache
    - OrderedNamespaceDeletion
    - PreventStaticPodAPIReferences
    - RelaxedDNSSearchValidation
    - ResilientWatchCacheInitialization
    - RetryGenerateName
    - SidecarContainers
    - StreamingCollectionEncodingToJSON
    - StreamingCollectionEncodingToProtobuf
  removed: "1.37"
  source: Kubernetes 1.37 release notes

- { kubeadmGates: [CoreDNS] }
- { kubeadmGates: [UnversionedKubeletConfigMap], removed: "1.26", source: 113448 }
- { kubeadmGates: [WaitForAllControlPlaneComponents], removed: "1.35", source: 134781 }
- { kubeadmGates: [ControlPlaneKubeletLocalMode], removed: "1.36", source: 135773 }
- { kubeadmGates: [NodeLocalCRISocket], removed: "1.37", source: 138645 }
- { kubeadmGates: [RootlessControlPlane], deprecated: "1.31", source: 124997 }
- kubeadmGates: [PublicKeysECDSA]
  removed: "1.37"
  advice: Remove it, and set `encryptionAlgorithm` in a v1beta4 ClusterConfiguration.
  source: 136016

- { plugins: [PodPreset], removed: "1.20", source: 94090 }
- { plugins: [PodSecurityPolicy], advice: "Take it out of the list, and label the namespaces for `PodSecurity`." }
- { plugins: [Initializers] }

- {
    configs: [componentconfig/v1alpha1],
    removed: "1.13",
    advice: Use `kubescheduler.config.k8s.io`.,
    source: Kubernetes 1.13 release notes,
  }
- { configs: [kubeadm.k8s.io/v1alpha1, kubeadm.k8s.io/v1alpha2] }
- { configs: [kubeadm.k8s.io/v1alpha3], deprecated: "1.13", removed: "1.14", source: 74025 }
- { configs: [kubeadm.k8s.io/v1beta2], removed: "1.27", source: Kubernetes 1.27 release notes }
- { configs: [kubeadm.k8s.io/v1beta3], removed: "1.37", source: 136016 }
- { configs: [kubescheduler.config.k8s.io/v1beta2], removed: "1.28", source: 117649 }
- { configs: [kubescheduler.config.k8s.io/v1beta3], removed: "1.29", source: kubernetes/kube-scheduler tags }
