import { quoted } from '../../problems/problems.ts';
import type { Archetype } from '../archetype.ts';
import type { LinkedRecord, LinkedRecords, LoadState } from '../load-state.ts';
import { keywordsOf } from '../parse/values.ts';
import { slotPairs } from '../records/read-slots.ts';
import { refIn, resolve } from '../resolve-refs.ts';

/** In the order in which they are applied. */
const USES = [
  { field: 'Holding', use: 'held', needs: 'holdable', slots: 'Holdable' },
  { field: 'Wearing', use: 'worn', needs: 'wearable', slots: 'Wearable' },
  { field: 'Wielding', use: 'wielded', needs: 'wieldable', slots: 'Wieldable' },
] as const;

/** Whether each thing fits is found when it is put on, by the same code as in play. */
export function linkEquipment(state: LoadState, linkedRecords: LinkedRecords): void {
  const offered = new Set<string>();
  for (const { archetype } of linkedRecords.values()) for (const slot in archetype.body) offered.add(slot);

  for (const linkedRecord of linkedRecords.values()) {
    const { fields } = linkedRecord.record;
    if (fields.has('HOLDING') || fields.has('WEARING') || fields.has('WIELDING')) {
      linkedRecord.archetype.equipment = equipmentOf(state, linkedRecord, linkedRecords);
    }
    checkSlots(state, linkedRecord, offered);
  }
}

function equipmentOf(
  state: LoadState,
  { record, archetype, isPlaced }: LinkedRecord,
  linkedRecords: LinkedRecords,
): Archetype['equipment'] {
  const carried = new Set(archetype.contents.map(({ key }) => key));
  const inPlay = new Set(archetype.contents.filter(({ outOfPlay }) => !outOfPlay).map(({ key }) => key));

  return USES.flatMap(({ field, use, needs, slots }) =>
    keywordsOf(record.fields.get(field.toUpperCase()))
      .toSorted((a, b) => (a.text < b.text ? -1 : 1))
      .flatMap((word) => {
        const key = resolve(state, record, word, field, 'warn');
        if (!key) return [];
        const warn = (fault: string, fix?: string): [] => {
          state.problems.warn({ at: word.at, what: `${field} names ${quoted(word.text)}, ${fault}.`, fix });
          return [];
        };
        if (!carried.has(key))
          return warn(`which ${quoted(refIn(record.key))} does not carry`, 'Add it to the Inventory.');
        if (!linkedRecords.get(key)?.archetype[needs])
          return warn(`which is not ${slots}`, `Give it "${slots}:" and its slots.`);
        // A template may leave the body to the records that use it.
        if (!archetype.body)
          return archetype.name ? warn(`but ${quoted(refIn(record.key))} has no Body`) : [];
        if (!inPlay.has(key)) warn('which starts out of play');
        if (
          isPlaced &&
          archetype.isNpc &&
          archetype.components.Reset &&
          !linkedRecords.get(key)?.archetype.components.Reset
        )
          warn('which has no Reset, so it will never return when its bearer does', 'Give it a Reset too.');
        return [{ key, use }];
      }),
  );
}

function checkSlots(
  { problems }: LoadState,
  { record, archetype }: LinkedRecord,
  offered: ReadonlySet<string>,
): void {
  for (const { use, needs, slots } of USES) {
    for (const slot in archetype[needs]) {
      if (offered.has(slot)) continue;
      const field = record.fields.get(slots.toUpperCase());
      const written = slotPairs(field).find(({ key }) => key === slot);
      // The template or the parent has had this warning, under its own name.
      if (written?.at.template || (record.parent && field === record.parent.fields.get(slots.toUpperCase())))
        continue;
      problems.warn({
        at: written?.at ?? record.at,
        what: `${quoted(archetype.name || refIn(record.key))} is ${use} on ${quoted(slot)}, but no body has that slot.`,
        fix: problems.suggest(slot, () => offered),
      });
    }
  }
}
