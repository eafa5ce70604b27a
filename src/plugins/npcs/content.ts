import {
  type ContentParts,
  ensureDelay,
  type LinkContext,
  quoted,
  refIn,
  type WrittenField,
  type WrittenRecord,
  type ZoneContext,
} from '../../core.ts';

declare module '../../core.ts' {
  interface Archetype {
    /** Commands, of which its Action runs one now and then. */
    readonly onAction?: readonly string[];
  }
}

/** Commands that only a script has. */
const SCRIPT_WORDS = ['$ACT', '$RESET', 'SNEEZE'];

export const content = {
  schemas: new URL('../../../schemas/npcs', import.meta.url),
  zoneFields: { OnAction: { read: readScript } },
  zoneComponents: {
    Action: { isWolfMud: true, complete: ensureDelay },
    Wander: { traits: () => ({ isNpc: true }) },
    Hunt: { traits: () => ({ isNpc: true }) },
  },
  linkZones: checkScripts,
} satisfies Omit<ContentParts, 'name'>;

function readScript(field: WrittenField, _record: WrittenRecord, context: ZoneContext): string[] {
  const { problems, commandWords } = context;
  return context.entries(field).map(({ text, at }) => {
    const [verb] = text.split(/\s/, 1);
    if (!SCRIPT_WORDS.includes(verb.toUpperCase()) && !commandWords.includes(verb.toUpperCase())) {
      const fix =
        problems.suggest(verb, () => [...SCRIPT_WORDS, ...commandWords]) ??
        'To show a sentence, start it with $ACT or SAY.';
      problems.warn({ at, what: `${quoted(verb)} is not a command, so this action does nothing.`, fix });
    }
    return text;
  });
}

function checkScripts({ things, problems }: LinkContext): void {
  for (const { record, archetype, isPlaced } of things) {
    if (!archetype.onAction?.length || archetype.components.Action || !(isPlaced || archetype.location))
      continue;
    problems.warn({
      at: record.fields.get('ONACTION')?.at ?? record.at,
      what: `${quoted(refIn(record.key))} has no Action, so it never acts.`,
      fix: 'Add a delay, as in "Action: AFTER→30s".',
    });
  }
}
