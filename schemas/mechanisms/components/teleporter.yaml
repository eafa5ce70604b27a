name: Teleporter
tunable: true
doc: Where a teleporter sends those who step on it or use it.
saved: true
fields:
  to: { type: ref, doc: A location. }
  x: { type: u16 }
  y: { type: u16 }
