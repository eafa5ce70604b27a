# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Hunger
doc: A farmer's stomach.
seenBy: owner
fields:
  fullness: { type: u8, default: 100, max: 100 }
