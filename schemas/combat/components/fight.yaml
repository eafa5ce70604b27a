name: Fight
doc: A creature that attacks or is attacked.
saved: false
fields:
  foe: { type: entity, doc: "Whom it attacks, if anyone." }
  attacker: { type: entity, doc: "The oldest of those who attack it, if any." }
  lastBlowTick: { type: f64, doc: "Or when the attack began, if no blow has landed." }
  round: { type: timer }
