# yaml-language-server: $schema=../../node_modules/tickwright/schemas/component.schema.json
name: Warmth
doc: How warm a traveller is.
seenBy: owner
fields:
  level: { type: u8, default: 10, max: 10 }
