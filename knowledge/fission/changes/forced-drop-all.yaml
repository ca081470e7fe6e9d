title: "the forced `drop: [ALL]` that never shipped"
history: [{ at: "1.25", status: ok, says: containers keep the default capabilities }]
bites: run
advice: Nothing need change.
details: >-
  The upgrade notes say that every container loses the runtime's default capabilities. It never shipped: 1.25 to 1.27
  only filter `add`.
sources: ["fission/fission@v1.25.0:pkg/executor/util/merge.go"]
