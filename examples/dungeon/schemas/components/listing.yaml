# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Listing
doc: A lot at auction. The row holds the goods until they are sold, and then the money.
key: lot
fields:
  lot: { type: u32 }
  seller: { type: text }
  goods: { type: text }
  price: { type: u32 }
  isSold: { type: bool }
  ends: { type: timer }
