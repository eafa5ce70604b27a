name: Body
tunable: true
doc: The slots that a creature offers to what it holds, wears and wields.
saved: false
managed: true
fields:
  slots: { type: u32, doc: The archetype whose table of slots it has. }
