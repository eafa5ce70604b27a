# yaml-language-server: $schema=../../../../schemas/message.schema.json
name: craft
kind: request
doc: work at the millstone or the oven
command: craft
target: true
menu: [] # a click opens the crafting window instead
fields:
  batches: { type: u8, default: 1, min: 1, max: 20 }
