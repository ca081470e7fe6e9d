title: volume snapshots are stable
subjects:
  - snapshot.storage.k8s.io/VolumeSnapshot
  - snapshot.storage.k8s.io/VolumeSnapshotClass
  - snapshot.storage.k8s.io/VolumeSnapshotContent
rule: field-set
with: { paths: [apiVersion], matches: alpha|beta, what: "{value}" }
history: [{ at: "1.20", status: deprecated, says: is replaced by `snapshot.storage.k8s.io/v1` }]
bites: write
advice: Install the snapshot CRDs and controller that serve `v1`, and use that version.
details: These kinds come from an add-on, whose version decides what is served.
sources: [Kubernetes 1.20 release notes]
examples:
  flagged: [{ apiVersion: snapshot.storage.k8s.io/v1beta1, kind: VolumeSnapshot }]
  quiet: [{ apiVersion: snapshot.storage.k8s.io/v1, kind: VolumeSnapshot }]
