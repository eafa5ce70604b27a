# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Mailbox
doc: The letters that a character has been sent, newest first.
fields:
  letters: { type: list, max: 20, of: { from: { type: text }, text: { type: text } } }
