name: LastHit
doc: When a player was last hurt, which holds up their logout.
saved: false
fields:
  tick: { type: f64 }
