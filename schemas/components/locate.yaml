name: Locate
tunable: true
doc: Where a thing is, and where it belongs. It is the back reference of Inventory.
saved: true
managed: true
fields:
  parent: { type: u32, saved: false, doc: The entity that it is in or on. A save names it by id. }
  previous: { type: u32, saved: false }
  next: { type: u32, saved: false }
  order: { type: f64, doc: Rises along a list of siblings. }
  x: { type: u16 }
  y: { type: u16 }
  facing: { type: u8, default: 4, max: 7, doc: Clockwise from north. }
  outOfPlay: { type: bool }
  origin: { type: entity, doc: What it was loaded into. A copy has none. }
  originX: { type: u16 }
  originY: { type: u16 }
