import { quoted } from '../../problems/problems.ts';
import type { Key } from '../archetype.ts';
import type { LinkedRecord, LinkedRecords, LoadState } from '../load-state.ts';
import { NONE } from '../parse/values.ts';
import { refIn } from '../resolve-refs.ts';

/** Reports scenery that nothing places or refers to. */
export function checkPurpose({ problems, namedByPlugins }: LoadState, linkedRecords: LinkedRecords): void {
  const unplaced = new Map<Key, LinkedRecord>();
  for (const linkedRecord of linkedRecords.values()) {
    const { record, archetype, isPlaced } = linkedRecord;
    if (isPlaced || archetype.location || !isPlainScenery(linkedRecord)) continue;
    if (!namedByPlugins.has(record.key)) unplaced.set(record.key, linkedRecord);
  }

  for (const { archetype } of unplaced.size > 0 ? linkedRecords.values() : NONE) {
    const values = Object.values(archetype.components).flatMap((component) => Object.values(component));
    for (const named of values) unplaced.delete(String(named));
  }
  for (const { record } of unplaced.values()) {
    const fix = 'Give it a Location. If only the game\'s code makes it, an empty "Location:" says so.';
    problems.warn({
      at: record.at,
      what: `The narrative ${quoted(refIn(record.key))} is placed nowhere.`,
      fix,
    });
  }
}

/** Scenery with no behaviour has no use but to be placed. */
function isPlainScenery({
  record,
  archetype: { isNarrative, name, type, components },
}: LinkedRecord): boolean {
  const isMeantToBePlaced =
    isNarrative && name !== '' && !record.isTemplate && !record.fields.has('LOCATION');
  return isMeantToBePlaced && !type && Object.keys(components).length === 0;
}
