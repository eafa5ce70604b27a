name: Wander
tunable: true
doc: An NPC that strolls about its home on a map.
saved: true
fields:
  range: { type: u8, default: 5, doc: With 0 it only walks home. }
