# yaml-language-server: $schema=../../../../schemas/component.schema.json
name: Patrol
doc: An NPC that walks a round while it has nobody to fight.
fields:
  route: { type: list, max: 16, of: { x: { type: u16 }, y: { type: u16 } } }
  next: { type: u8, doc: The place in the route of the tile that it is heading for. }
