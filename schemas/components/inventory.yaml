name: Inventory
tunable: true
doc: The head of the list of things inside a location, a container or a creature.
saved: false
managed: true
fields:
  first: { type: u32 }
  last: { type: u32 }
  count: { type: u32, doc: Those in play. }
  nested: { type: u32, doc: Those in play at any depth. It is not kept for locations. }
