name: Unread
doc: What a player is to be told when they come back.
saved: true
managed: true
fields:
  text: { type: text }
