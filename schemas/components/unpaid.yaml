name: Unpaid
doc: Goods that still belong to a shop.
saved: true
seenBy: everyone
fields:
  currency: { type: ref, seenBy: nobody }
