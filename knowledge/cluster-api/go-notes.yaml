# What comparing the sources cannot tell. `~` is the module's path. Read from the releases in generated/go-symbols.json.
renamed:
  ~/api/v1beta1: ~/api/core/v1beta1
  ~/bootstrap/kubeadm/api/v1beta1: ~/api/bootstrap/kubeadm/v1beta1
  ~/controlplane/kubeadm/api/v1beta1: ~/api/controlplane/kubeadm/v1beta1
  ~/exp/addons/api/v1beta1: ~/api/addons/v1beta1
  ~/exp/ipam/api/v1alpha1: ~/api/ipam/v1alpha1
  ~/exp/ipam/api/v1beta1: ~/api/ipam/v1beta1
  ~/exp/runtime/api/v1alpha1: ~/api/runtime/v1alpha1
  ~/exp/runtime/hooks/api/v1alpha1: ~/api/runtime/hooks/v1alpha1
  ~/util.ClusterToObjectsMapper: ~/util.ClusterToTypedObjectsMapper
advice:
  ~/controllers/noderefutil.NewProviderID: Compare provider ids as strings.
  ~/controllers/noderefutil.ProviderID: Compare provider ids as strings.
  ~/controllers/remote.DefaultIndexes: Write `[]remote.Index{remote.NodeProviderIDIndex}`, if a controller uses that index.
  ~/exp/api/v1beta1: MachinePool is in `sigs.k8s.io/cluster-api/api/core/v1beta1` from 1.11.
  ~/feature.LazyRestmapper: Drop it. The mapper is always lazy.
  ~/util.Poll: Use `wait.PollUntilContextTimeout`.
  ~/util.PollImmediate: Use `wait.PollUntilContextTimeout`.
