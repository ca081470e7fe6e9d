title: a trigger whose `RouteAdmitted` condition is false
subjects: [fission.io/HTTPTrigger]
rule: false-condition
with: { type: RouteAdmitted }
history: [{ at: "1.25", status: ineffective, says: is not served }]
bites: run
advice: Correct what the condition's message names.
sources: ["fission/fission@v1.25.0:pkg/apis/core/v1"]
examples:
  flagged:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      status: { conditions: [{ type: RouteAdmitted, status: "False" }] }
  quiet:
    - apiVersion: fission.io/v1
      kind: HTTPTrigger
      status: { conditions: [{ type: RouteAdmitted, status: "True" }] }
