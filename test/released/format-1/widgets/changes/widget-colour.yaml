title: a Widget's colour
subjects: [widgets.example.com/Widget]
rule: field-set
with: { paths: [spec.colour], what: "field {key}" }
history:
  - { at: "2.0", status: rejected }
bites: write
advice: Remove it.
sources: [an example]
