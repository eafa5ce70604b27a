name: Price
tunable: true
doc: What one of these costs in a shop.
saved: true
seenBy: everyone
fields:
  value: { type: u32, default: 1 }
