name: Food
tunable: true
doc: What eating or drinking one of these does.
saved: true
fields:
  heals: { type: i32, default: 1, doc: Below 0 it hurts. }
  drink: { type: bool }
