import type { Archetype } from '../../content/archetype.ts';
import { zoneOf } from '../../world/archetypes.ts';
import type { Records } from './records.ts';
import type { Report } from './report.ts';

/** A zone none of whose records is left is most often an empty file, or the wrong folder. */
export function reportDroppedZones(before: readonly Archetype[], records: Records, report: Report): void {
  const sizes = new Map<string, number>();
  const surviving = new Set<string>();
  for (const { key } of before) {
    const zone = zoneOf(key);
    sizes.set(zone, (sizes.get(zone) ?? 0) + 1);
    if (records.content.archetypes.has(records.keyFor(key))) surviving.add(zone);
  }
  for (const [zone, size] of sizes)
    if (!surviving.has(zone)) report.cost(`the whole zone ${zone} is dropped.`, size);
}
