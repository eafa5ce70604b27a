name: Footprint
tunable: true
doc: The tiles that an object covers on a map, and the sides that it cannot be used from. Both turn with it.
saved: true
seenBy: everyone
fields:
  width: { type: u8, default: 1, min: 1, max: 16 }
  height: { type: u8, default: 1, min: 1, max: 16 }
  turn: { type: enum, values: [north, east, south, west], doc: Where its north side points. }
  solid: { type: bool, default: true }
  barNorth: { type: bool, seenBy: nobody }
  barEast: { type: bool, seenBy: nobody }
  barSouth: { type: bool, seenBy: nobody }
  barWest: { type: bool, seenBy: nobody }
