# yaml-language-server: $schema=../../../../schemas/message.schema.json
name: bite
kind: event
doc: The actor's cast has ended.
fields:
  caught: { type: bool }
