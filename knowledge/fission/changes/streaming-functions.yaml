title: streaming, tools and OCI archives
history: [{ at: "1.26", status: changed, says: are added, atMost: info }]
bites: run
advice: Nothing need change.
details: Functions gain `streaming` and `tool`, and Packages `oci` archives.
sources: ["fission/fission@v1.26.0:crds/v1"]
