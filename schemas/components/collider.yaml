name: Collider
doc: Something that opens and shuts on a map, and cannot be picked up. setCollider writes it.
saved: false
managed: true
seenBy: everyone
fields:
  edge: { type: enum, values: [none, north, east, south, west], doc: The edge of its tile that it walls off. }
  fills: { type: bool, doc: It blocks its whole footprint instead. }
  open: { type: bool }
