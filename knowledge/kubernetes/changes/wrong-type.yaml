title: a value of the wrong type
subjects: [built-in]
rule: fields
with: { problem: wrong-type }
history: [{ status: rejected, atMost: warning }]
bites: write
advice: Correct the value. Text that looks like a number or a boolean, such as `8080` or `yes`, needs quotes.
details: >-
  The server refuses the object as it stands. It is a warning because today's server does too: the file is probably
  changed by some tool before it is applied.
sources: [OpenAPI documents of each release]
examples:
  flagged: [{ apiVersion: v1, kind: ConfigMap, data: { port: 8080 } }]
  quiet:
    - { apiVersion: v1, kind: ConfigMap, data: { port: "8080" } }
    - { apiVersion: apps/v1, kind: Deployment, spec: { replicas: "${REPLICAS}" } }
