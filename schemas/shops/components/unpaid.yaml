name: Unpaid
tunable: true
doc: Goods that still belong to a shop.
saved: true
seenBy: everyone
fields:
  currency: { type: ref, seenBy: nobody }
