# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Caster
doc: Someone who can cast a firebolt.
fields:
  recovers: { type: timer, doc: They cannot cast again while it runs. }
