# yaml-language-server: $schema=../../../../schemas/message.schema.json
name: cast
kind: request
doc: fish in the water beside you, with one to three worms
command: [cast, fish]
menu: Shoal
fields:
  bait: { type: u8, default: 1, min: 1, max: 3 }
