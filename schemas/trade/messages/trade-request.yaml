name: tradeRequest
kind: event
doc: The actor asks to trade. Only the player who is asked is sent it.
