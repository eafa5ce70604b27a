name: Door
tunable: true
doc: Blocks an exit, the edge of a tile or a whole tile while it is shut.
saved: true
fields:
  exit:
    type: enum
    values: [none, north, northeast, east, southeast, south, southwest, west, northwest, up, down]
    seenBy: everyone
  fills: { type: bool, seenBy: everyone, doc: "On a map, it blocks its whole tile." }
  open: { type: bool, seenBy: everyone }
  reset: { type: duration, doc: How long until it returns to its starting state. }
  jitter: { type: duration }
  due: { type: timer }
