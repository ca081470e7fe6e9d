title: the FissionTenant kind
history: [{ at: "1.27", status: changed, says: is added, atMost: info }]
bites: run
advice: Apply the new CRD with the others.
details: The value `tenancy.mode` stays `static` by default.
sources: ["fission/fission@v1.27.0:crds/v1"]
