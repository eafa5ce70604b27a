name: Errand
doc: Where an NPC that has woken on a map is going.
saved: false
fields:
  location: { type: u32 }
  homeX: { type: u16 }
  homeY: { type: u16 }
  x: { type: u16 }
  y: { type: u16 }
  stuckTicks: { type: u32 }
  heldUntil: { type: f64, doc: The tick until which it stands still for someone who is talking to it. }
