import { quoted } from '../problems/problems.ts';
import { type Drafts, type Library, refIn } from './library.ts';
import type { Grounds } from './read-maps.ts';
import { placeIn } from './record-jar.ts';

export function checkTeleporters({ problems }: Library, drafts: Drafts, grounds: Grounds): void {
  for (const { record, archetype } of drafts.values()) {
    const { Teleporter } = archetype.components;
    const destination = Teleporter && drafts.get(String(Teleporter.to))?.archetype;
    if (!destination) continue;
    const field = record.fields.get('TELEPORTER');
    const at = field ? placeIn(field) : record.at;
    if (!destination.location) {
      problems.error({
        at,
        what: `This Teleporter leads to ${quoted(refIn(destination.key))}, which is not a location.`,
      });
    }
    const tile = { x: Number(Teleporter.x), y: Number(Teleporter.y) };
    grounds.get(destination.key)?.accepts(tile, "The Teleporter's arrival", at, problems, true);
  }
}
