# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Membership
doc: Finds a character's guild by their name, even while they are offline.
key: name
fields:
  name: { type: text }
  guild: { type: text }
