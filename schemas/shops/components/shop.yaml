name: Shop
tunable: true
doc: A location whose floor sells what has a Price.
saved: true
fields:
  currency: { type: ref }
  pays: { type: u8, default: 50, max: 100, doc: The percentage of the price that a seller gets. }
