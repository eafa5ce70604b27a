import { type ContentParts, type LinkContext, quoted, refIn } from '../../core.ts';

export const content = {
  schemas: new URL('../../../schemas/mechanisms', import.meta.url),
  linkZones: checkTeleporters,
} satisfies Omit<ContentParts, 'name'>;

function checkTeleporters(context: LinkContext): void {
  for (const { record, archetype } of context.things) {
    const { Teleporter } = archetype.components;
    const destination = Teleporter && context.thing(String(Teleporter.to))?.archetype;
    if (!destination) continue;
    const at = context.placeOf(record, 'Teleporter');
    if (!destination.location) {
      const what = `This Teleporter leads to ${quoted(refIn(destination.key))}, which is not a location.`;
      context.problems.error({ at, what });
    }
    const tile = { x: Number(Teleporter.x), y: Number(Teleporter.y) };
    context.checkTile(destination.key, tile, "The Teleporter's arrival", at);
  }
}
