title: Go code that reads the `DevicePath` of a Node's attached volumes
subjects: [go file]
rule: go-word
with: { matches: '\.DevicePath\b', near: VolumesAttached|AttachedVolume }
history: [{ at: "1.15", status: ineffective, says: is empty for CSI volumes, atMost: warning }]
bites: run
advice: Read the `AttachmentMetadata` of the VolumeAttachment.
sources: [https://github.com/kubernetes/kubernetes/pull/75799]
examples: { testedIn: test/go/kubernetes.test.ts }
