# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: AuctionHouse
doc: On the world's own entity. A lot's number is never used again, so nobody buys the wrong one.
fields:
  lastLot: { type: u32 }
