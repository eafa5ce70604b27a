# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Recipe
doc: What a workplace makes, and from what.
fields:
  makes: { type: ref }
  from: { type: ref }
  amount: { type: u8, default: 1, min: 1 }
  with: { type: ref, doc: "One of a second ingredient, if there is one." }
