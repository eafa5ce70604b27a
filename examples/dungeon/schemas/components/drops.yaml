# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Drops
doc: What a creature may leave in its corpse.
fields:
  table:
    type: list
    max: 20
    of:
      item: { type: ref }
      weight: { type: u16, default: 1, min: 1 }
      amount: { type: u16, default: 1, min: 1 }
  rolls: { type: u8, default: 1 }
