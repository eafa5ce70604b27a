# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Growth
doc: A stage of a crop, which turns into the next by itself.
fields:
  into: { type: ref }
  due: { type: timer, default: 30s }
