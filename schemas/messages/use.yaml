name: use
tunable: true
kind: event
doc: The actor used a thing.
fields:
  archetype: { type: u32, doc: Its index in the catalogue. }
