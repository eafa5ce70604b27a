name: Shopping
doc: The terms of the shop that a player stands in, so that their client can show prices and offers.
saved: false
seenBy: owner
fields:
  currency: { type: ref }
  singular: { type: text, doc: "What one unit of the currency is called, as in 1 coin." }
  plural: { type: text }
  pays: { type: u8, doc: The percentage of the price that a seller gets. }
