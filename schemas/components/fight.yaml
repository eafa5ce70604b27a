name: Fight
doc: A creature that attacks or is attacked.
saved: false
managed: true
fields:
  foe: { type: u32, doc: "The entity that it attacks, if any. Fights end before either side leaves." }
  round: { type: timer }
