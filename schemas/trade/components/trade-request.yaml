name: TradeRequest
doc: A player who has asked another to trade, and has done nothing else since.
saved: false
fields:
  to: { type: entity }
