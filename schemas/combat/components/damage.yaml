name: Damage
tunable: true
doc: A fighter's own blows, or a thing's while it is worn or wielded.
saved: true
fields:
  fixed: { type: i32 }
  random: { type: i32, doc: The top of a random part that starts at 0. }
