name: InstanceVisit
doc: The instance that a character is in, and the spot that they came in from.
saved: true
managed: true
fields:
  instance: { type: f64 }
  location: { type: ref }
  x: { type: u16 }
  y: { type: u16 }
