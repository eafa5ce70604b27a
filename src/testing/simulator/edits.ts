import type { Archetype } from '../../content/archetype.ts';
import type { Content } from '../../content/content.ts';
import { LARGEST_STACK } from '../../problems/limits.ts';
import { PLACELESS } from '../../world/tables/placeless.ts';

const PEBBLES = 'SIMULATED_PEBBLES';

/** Whether an edit added this record, so that the next may take its things away. */
export function isAddedByEdit({ key }: Pick<Archetype, 'key'>): boolean {
  return key.endsWith(`:${PEBBLES}`);
}

function withRecords(content: Content, records: readonly Archetype[]): Content {
  return {
    ...content,
    archetypes: new Map([...content.archetypes, ...records.map((each) => [each.key, each] as const)]),
  };
}

/** Every record has other words, and every stack one more unit. */
function rebalanced(content: Content): Content {
  const records = [...content.archetypes.values()].map((record) => ({
    ...record,
    description: `${record.description} It has been edited.`,
    amount: record.isStackable ? Math.min(record.amount + 1, LARGEST_STACK) : record.amount,
  }));
  return withRecords(content, records);
}

/** A new record lies wherever players start, in instances too. */
function withPebbles(content: Content): Content {
  const records = [...content.archetypes.values()].flatMap((place): Archetype[] => {
    const [start] = place.location?.starts ?? [];
    if (!start) return [];
    const key = `${place.key.split(':')[0]}:${PEBBLES}`;
    return [
      { ...PLACELESS, key, name: 'some pebbles', aliases: ['PEBBLES'], isStackable: true, amount: 9 },
      { ...place, contents: [...place.contents, { key, ...start, outOfPlay: false }] },
    ];
  });
  return withRecords(content, records);
}

/** The content, and edits of it that suit any game: none takes away a record that the game's code may name. */
export function versionsOf(content: Content): Content[] {
  return [content, rebalanced(content), withPebbles(content)];
}
