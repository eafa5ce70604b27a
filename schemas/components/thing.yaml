name: Thing
tunable: true
doc: What every entity has.
saved: true
managed: true
fields:
  id: { type: f64, doc: Permanent and never reused. }
  archetype: { type: ref }
  amount: { type: u32, default: 1 }
  placement: { type: f64, doc: "A hash of where a zone placed it, or 0 for a thing made in play." }
  methods: { type: text, doc: The name of this object's own method table. }
