import { quoted } from '../problems/problems.ts';
import type { Key } from './archetype.ts';
import type { JarField } from './jar-fields.ts';
import { type Draft, type Drafts, type Library, refIn } from './library.ts';
import { placeIn } from './record-jar.ts';
import { keywordsOf } from './values.ts';
import { walk } from './walk.ts';

/** A stored thing must have exactly one record to become. */
export function linkFormerKeys({ problems }: Library, drafts: Drafts): void {
  const heirs = new Map<Key, Key>();
  for (const { record, archetype } of drafts.values()) {
    if (!record.fields.has('WAS')) continue;
    archetype.was = keywordsOf(record.fields.get('WAS')).map(({ text, at }) => {
      const former = text.includes(':') ? text : `${record.zone}:${text}`;
      const heir = heirs.get(former) ?? record.key;
      if (drafts.get(former))
        problems.error({ at, what: `Was names ${quoted(text)}, which is still a record.` });
      else if (heir !== record.key)
        problems.error({ at, what: `${quoted(heir)} also says that it was ${quoted(text)}.` });
      heirs.set(former, heir);
      return former;
    });
  }
}

/** Things that wait for each other would never come back. A plain `WAIT` waits for the contents. */
export function checkWaits({ problems }: Library, drafts: Drafts): void {
  const waitedFor = ({ archetype: { waitsFor, contents, components } }: Draft): readonly Key[] =>
    components.Reset?.wait ? [...waitsFor, ...contents.map(({ key }) => key)] : waitsFor;

  walk<Draft, Key>(
    drafts.values().filter(({ archetype }) => archetype.waitsFor.length > 0),
    {
      edgesOf: waitedFor,
      target: (key) => drafts.get(key) as Draft,
      nameOf: ({ record }) => refIn(record.key),
      onLoop(_key, { record }, loop) {
        const at = record.fields.get('RESET')?.at ?? record.at;
        problems.error({
          at,
          what: `These wait for each other in a loop: ${loop}.`,
          fix: 'Remove one WAIT.',
        });
      },
    },
  );
}

/** Loot is copied into a corpse, so it must be something that can lie there. */
export function checkLoot({ problems }: Library, drafts: Drafts): void {
  for (const { record, archetype } of drafts.values()) {
    for (const key of archetype.loot) {
      if (isPortable(drafts.get(key))) continue;
      const at = placeIn(record.fields.get('LOOT') as JarField);
      problems.error({ at, what: `Loot names ${quoted(refIn(key))}, which is a location or a creature.` });
    }
  }
}

export function isPortable(draft: Draft | undefined): boolean {
  return (
    draft !== undefined && !draft.archetype.location && !draft.archetype.isPlayer && !draft.archetype.isNpc
  );
}
