name: Walking
doc: An NPC on its way to a tile. walkTo writes it.
saved: true
fields:
  location: { type: text, doc: The key of the location that the tile is in. }
  x: { type: i32 }
  y: { type: i32 }
  stopsToFight: { type: bool }
  route: { type: list, max: 64, of: { x: { type: u16 }, y: { type: u16 } }, doc: The turns that are left. }
