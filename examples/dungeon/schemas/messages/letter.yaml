# yaml-language-server: $schema=../../../../schemas/message.schema.json
name: letter
kind: input
doc: The words that come with a parcel from another player.
fields:
  text: { type: text }
