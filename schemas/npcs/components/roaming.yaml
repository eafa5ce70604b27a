name: Roaming
doc: Where an NPC that has woken is going.
saved: false
fields:
  location: { type: entity, doc: The location that its home is in. }
  homeX: { type: u16 }
  homeY: { type: u16 }
  goalX: { type: u16 }
  goalY: { type: u16 }
  stuckTicks: { type: u32 }
  heldUntil: { type: f64, doc: "It does not wander until after this tick, as while someone talks to it." }
  chasedAt: { type: f64, doc: The last tick in which it chased someone. }
  prey: { type: entity, doc: Whom it has caught up with in this tick. }
