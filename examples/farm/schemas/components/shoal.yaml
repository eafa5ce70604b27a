# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Shoal
doc: Somewhere to fish.
fields:
  fish: { type: ref }
  castTime: { type: duration, default: 4s }
  chance: { type: u8, default: 35, max: 100, doc: The percentage that each worm adds. }
