import { quoted } from '../problems/problems.ts';
import type { Key } from './archetype.ts';
import { type Draft, type Drafts, type Library, refIn } from './library.ts';
import { NONE } from './values.ts';

/** Reports what is well formed but cannot do what it was written for. Templates may be partial, so only what is placed counts. */
export function checkPurpose({ problems }: Library, drafts: Drafts): void {
  const unplaced = new Map<Key, Draft>();
  for (const draft of drafts.values()) {
    const { record, archetype } = draft;
    const isPlaced = archetype.location || draft.isPlaced;
    if (!isPlaced && isPlainScenery(draft)) unplaced.set(record.key, draft);
    for (const [field, what, fix] of isPlaced ? faultsOf(draft) : NONE) {
      problems.warn({
        at: record.fields.get(field)?.at ?? record.at,
        what: `${quoted(refIn(record.key))} ${what}.`,
        fix,
      });
    }
  }

  for (const { archetype } of unplaced.size > 0 ? drafts.values() : NONE) {
    const values = Object.values(archetype.components).flatMap((component) => Object.values(component));
    for (const named of [...values, ...archetype.loot]) unplaced.delete(String(named));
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
function isPlainScenery({ record, archetype: { isNarrative, name, type, components } }: Draft): boolean {
  const isMeantToBePlaced =
    isNarrative && name !== '' && !record.isTemplate && !record.fields.has('LOCATION');
  return isMeantToBePlaced && !type && Object.keys(components).length === 0;
}

function* faultsOf({ record, archetype }: Draft): Generator<[field: string, what: string, fix: string]> {
  const { location, isContainer, onAction, type } = archetype;
  const { Shop, Lock, Action, Bank, Link } = archetype.components;
  const isDoor = record.fields.has('DOOR');
  if (Shop && !location) yield ['SHOP', 'is no location, so it sells nothing', 'Put Shop on the location.'];
  if (Shop && location && Shop.currency === '')
    yield ['SHOP', 'has no currency', 'Name a stack, as in "Shop: CURRENCY→COINS".'];
  if (Lock && !isDoor && !isContainer && !Bank)
    yield ['LOCK', 'is no door or container, so its Lock shuts nothing', 'Add "Door:" or "Inventory:".'];
  if (onAction.length > 0 && !Action)
    yield ['ONACTION', 'has no Action, so it never acts', 'Add a delay, as in "Action: AFTER→30s".'];
  if (type === 'gate' && !(isDoor && Link))
    yield ['TYPE', 'is a gate that nothing can move', 'It needs "Door:" and "Link:".'];
}
