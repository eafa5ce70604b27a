import { quoted } from '../../problems/problems.ts';
import type { Key } from '../archetype.ts';
import type { LinkedRecord, LinkedRecords, LoadState } from '../load-state.ts';
import { keywordsOf } from '../parse/values.ts';
import { refIn } from '../resolve-refs.ts';
import { walk } from './walk.ts';

/** A stored thing must have exactly one record to become. */
export function linkFormerKeys({ problems }: LoadState, linkedRecords: LinkedRecords): void {
  const heirs = new Map<Key, Key>();
  for (const { record, archetype } of linkedRecords.values()) {
    if (!record.fields.has('WAS')) continue;
    archetype.was = keywordsOf(record.fields.get('WAS')).map(({ text, at }) => {
      const former = text.includes(':') ? text : `${record.zone}:${text}`;
      const heir = heirs.get(former) ?? record.key;
      if (linkedRecords.get(former))
        problems.error({ at, what: `Was names ${quoted(text)}, which is still a record.` });
      else if (heir !== record.key)
        problems.error({ at, what: `${quoted(heir)} also says that it was ${quoted(text)}.` });
      heirs.set(former, heir);
      return former;
    });
  }
}

/** Things that wait for each other would never come back. A plain `WAIT` waits for the contents. */
export function checkWaits({ problems }: LoadState, linkedRecords: LinkedRecords): void {
  const waitedFor = ({ archetype: { waitsFor, contents, components } }: LinkedRecord): readonly Key[] =>
    components.Reset?.wait ? [...waitsFor, ...contents.map(({ key }) => key)] : waitsFor;

  walk<LinkedRecord, Key>(
    linkedRecords.values().filter(({ archetype }) => archetype.waitsFor.length > 0),
    {
      edgesOf: waitedFor,
      target: (key) => linkedRecords.get(key) as LinkedRecord,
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
