name: Corpse
tunable: true
doc: It answers to the aliases of what it was.
saved: true
fields:
  of: { type: ref }
