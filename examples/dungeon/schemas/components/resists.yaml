# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Resists
doc: How much less a creature, or whoever wears a thing, is hurt. Below 0 it is a weakness.
fields:
  against:
    type: list
    max: 4
    of:
      kind: { type: enum, values: [steel, fire] }
      percent: { type: i8, min: -100, max: 100 }
