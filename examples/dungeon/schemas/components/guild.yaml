# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Guild
doc: A guild, which anyone may join. Its members are in the order in which they did.
key: name
fields:
  name: { type: text }
  members: { type: list, of: text, max: 50 }
