name: Holding
tunable: true
doc: How a carried thing is in use.
saved: true
managed: true
fields:
  use: { type: enum, values: [none, held, worn, wielded] }
