# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Quest
doc: How far a farmer has come with Aunt Tansy's supper. Only dialogue touches it.
seenBy: owner
fields:
  supper: { type: enum, values: [unasked, promised, served] }
