name: Fight
doc: A creature that attacks or is attacked.
saved: false
managed: true
fields:
  foe: { type: u32, doc: "The entity that it attacks, if any. Fights end before either side leaves." }
  lastBlowTick: { type: f64, doc: "Or when the attack began, if no blow has landed." }
  round: { type: timer }
