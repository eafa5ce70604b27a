# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Coward
doc: An NPC that, once it is badly hurt, calls for help and runs to its refuge.
fields:
  below: { type: u8, default: 50, max: 100, doc: The percentage of its health at which it runs. }
  refuge: { type: record, of: { x: { type: u16 }, y: { type: u16 } } }
  cry: { type: text, default: Help! }
  helpers: { type: ref, doc: Those of this record come to its aid. }
  hasFled: { type: bool }
