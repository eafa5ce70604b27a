import type { CoreWorld } from '../../world/world.ts';
import { OTHER } from './tick-tracer.ts';

const RECORDS_NAMED = 50;

/** How many entities the commonest records have, and then all the rest together. A stack is one entity. */
export function countByRecord({ entities, archetypes, components }: CoreWorld): [string, number][] {
  const { has, archetype } = components.Thing;
  const counts = new Uint32Array(archetypes.all.length);
  for (let entity = 1; entity <= entities.highest; entity++) counts[archetype[entity]] += has[entity];

  // A world may have a million records, so they are not all sorted.
  const commonest: number[] = [];
  for (let record = 1; record < counts.length; record++) {
    if (counts[record] <= (counts[commonest[RECORDS_NAMED - 1]] ?? 0)) continue;
    commonest.splice(commonest.findLastIndex((each) => counts[each] >= counts[record]) + 1, 0, record);
    commonest.splice(RECORDS_NAMED);
  }
  const named = commonest.map((record): [string, number] => [archetypes.all[record].key, counts[record]]);
  return [...named, [OTHER, named.reduce((rest, [, count]) => rest - count, entities.count)]];
}
