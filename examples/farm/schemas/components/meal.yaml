# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Meal
doc: Food that does something for hunger.
fields:
  fills: { type: u8, default: 10, max: 100 }
