import type { ContentParts } from '../../core.ts';
import { linkDialogues } from './link-dialogues.ts';
import type { Dialogue } from './pages.ts';

declare module '../../core.ts' {
  interface Archetype {
    /** The pages that a talk with it can reach. */
    readonly dialogue?: Dialogue;
  }
}

/** What talks is an NPC, and cannot be picked up, unless one of these fields shows that it is a thing. */
const THING_FIELDS = ['NARRATIVE', 'HOLDABLE', 'WEARABLE', 'WIELDABLE', 'AMOUNT', 'CAPACITY', 'DOOR'];

export const content = {
  schemas: new URL('../../../schemas/dialogue', import.meta.url),
  zoneFields: {
    Dialogue: { namesRecords: true, traits: ({ fields }) => ({ isNpc: !fields.hasAny(THING_FIELDS) }) },
  },
  recordKinds: { Page: { fields: ['If', 'Choice'], repeatable: ['Choice'] } },
  linkZones: linkDialogues,
} satisfies Omit<ContentParts, 'name'>;
