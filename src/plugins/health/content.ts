import { type ContentParts, type Key, type LinkContext, quoted, refIn } from '../../core.ts';

declare module '../../core.ts' {
  interface Archetype {
    /** Records that are copied into its corpse. */
    readonly loot?: readonly Key[];
  }
}

/** The record of what the dead leave behind. */
export const CORPSE: Key = 'TICKWRIGHT:CORPSE';

const CORPSE_RECORD = `
      Ref: CORPSE
     Name: a corpse
    Looks: corpse
    Alias: CORPSE
Inventory:
  Cleanup: AFTER→60s

It lies where it fell.
`;

export const content = {
  schemas: new URL('../../../schemas/health', import.meta.url),
  records: CORPSE_RECORD,
  playerFields: 'Health: MAXIMUM→30 RESTORE→2 AFTER→1m',
  zoneFields: {
    Loot: {
      namesRecords: true,
      read: (field, record, context) =>
        context.keywords(field).flatMap((ref) => context.resolve(record, ref, 'Loot') ?? []),
    },
  },
  zoneComponents: {
    Health: {
      isWolfMud: true,
      aliases: {
        after: ['FREQUENCY', 'FREQ'],
        restore: ['REGENERATES', 'REGENS'],
        maximum: ['MAX'],
        current: ['CUR'],
      },
      complete(values) {
        if (!values.current || values.current > values.maximum) values.current = values.maximum;
      },
      // Only what heals is alive. Anything else with Health is a thing that can be broken.
      traits: ({ maximum, restore, after, jitter }) => ({
        isNpc: Boolean(maximum && restore && (after || jitter)),
      }),
    },
  },
  linkZones: checkLoot,
} satisfies Omit<ContentParts, 'name'>;

/** Loot is copied into a corpse, so it must be something that can lie there. */
function checkLoot(context: LinkContext): void {
  for (const { record, archetype } of context.things) {
    if (!archetype.loot) continue;
    for (const key of archetype.loot.filter((each) => !context.isItem(each))) {
      const what = `Loot names ${quoted(refIn(key))}, which is a location or a creature.`;
      context.problems.error({ at: context.placeOf(record, 'Loot'), what });
    }
  }
}
