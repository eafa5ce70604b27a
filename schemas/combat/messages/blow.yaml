name: blow
tunable: true
kind: event
doc: The actor struck the target.
fields:
  damage: { type: u32 }
