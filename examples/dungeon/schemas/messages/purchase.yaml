# yaml-language-server: $schema=../../../../schemas/message.schema.json
name: purchase
kind: input
doc: Someone has paid for an item, outside the game.
fields:
  buyer: { type: text }
  product: { type: enum, values: [cloak, carpet] }
