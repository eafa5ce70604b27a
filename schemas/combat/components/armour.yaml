name: Armour
tunable: true
doc: A fighter's own defence, or a thing's while it is worn or wielded.
saved: true
fields:
  value: { type: i32 }
