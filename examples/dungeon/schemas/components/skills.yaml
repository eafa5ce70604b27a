# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Skills
doc: A character's experience in each skill.
seenBy: owner
fields:
  melee: { type: u32 }
  magic: { type: u32 }
