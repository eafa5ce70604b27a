name: Boost
tunable: true
doc: A passing change to a fighter's totals.
saved: true
seenBy: owner
fields:
  armour: { type: i32 }
  damage: { type: i32 }
  ends: { type: timer }
