name: Potion
tunable: true
doc: The boost that a potion gives.
saved: true
fields:
  armour: { type: i32 }
  damage: { type: i32 }
  lasts: { type: duration, default: 1m }
