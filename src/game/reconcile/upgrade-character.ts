import type { Archetype } from '../../content/archetype.ts';
import {
  retiredNamedBy,
  type SavedCharacter,
  type SavedThing,
  type SavedTrees,
} from '../characters/saved.ts';
import type { Records } from './records.ts';
import type { Report } from './report.ts';
import { type Bookings, book, type Upgrade } from './upgrade.ts';
import { mergeSavedVaults } from './vaults.ts';

function canHold({ isContainer, isNpc, isPlayer, body, contents }: Archetype): boolean {
  return isContainer || isNpc || isPlayer || body !== undefined || contents.length > 0;
}

/** Notes the records that a world's change takes from under offline characters, or from around their things. */
export function reportCauses(before: readonly Archetype[], records: Records, report: Report): void {
  for (const was of before) {
    const now = records.content.archetypes.get(records.keyFor(was.key));
    if (was.location ? !now?.location : now && canHold(was) && !canHold(now)) report.causes.add(was.key);
    if (was.location && !was.location.instancing && now?.location?.instancing) report.causes.add(was.key);
  }
}

export function reportNoLongerAThing({ key }: Archetype, report: Report): void {
  report.lose(`${key} is carried by a player, but is now a location.`, 'Give the location another Ref.');
}

/** The zones may since have moved or dropped the placement that it came from, so it no longer claims to be that. */
function disowned({ components }: SavedThing, ownIds: ReadonlySet<unknown>): SavedThing['components'] {
  const { Thing, Locate } = components;
  const origin = ownIds.has(Locate.origin) ? Locate.origin : 0;
  return { ...components, Thing: { ...Thing, placement: 0 }, Locate: { ...Locate, origin } };
}

/** Saved things under the present content. Changes of record or amount are entered in `bookings`. */
export function upgradeTrees(
  upgrade: Upgrade,
  trees: SavedTrees,
  bookings: Bookings,
  report: Report,
): SavedTrees {
  const { records } = upgrade;
  records.learn(trees.retired);
  upgrade.vaults.reportOffline(trees.things, report);
  const ownIds = new Set(trees.things.map(({ components }) => components.Thing.id));
  /** For each thing that no longer holds anything, where its contents go. */
  const emptiedInto = new Map<unknown, number>();
  const keys = new Map(trees.things.map(({ components: { Thing } }) => [Thing.id, String(Thing.archetype)]));

  const things = trees.things.flatMap((saved): SavedThing[] => {
    const { id, archetype, amount } = saved.components.Thing;
    const parent = emptiedInto.get(saved.parent) ?? saved.parent;
    book(bookings, String(archetype), -amount);
    if (emptiedInto.has(saved.parent) && saved.components.Locate.outOfPlay) {
      emptiedInto.set(id, parent);
      return [];
    }
    const holder = emptiedInto.has(saved.parent) && keys.get(saved.parent);
    if (holder)
      report.costOffline(
        holder,
        `${archetype}, which is a player's, moves out of ${holder}, which holds nothing now.`,
      );
    const components = upgrade.thing(disowned(saved, ownIds), false, report);
    const record = records.present(String(components.Thing.archetype)) as Archetype;
    book(bookings, record.key, Number(components.Thing.amount));
    if (record.location) reportNoLongerAThing(record, report);
    if (!canHold(record) && !components.Vault) emptiedInto.set(id, parent);
    if (emptiedInto.has(components.Locate.origin)) components.Locate.origin = 0;
    return [{ parent, components }];
  });
  return { things, retired: retiredNamedBy(things, upgrade.schemas, (key) => records.retired(key)) };
}

export function upgradeCharacter(
  upgrade: Upgrade,
  character: SavedCharacter,
  bookings: Bookings,
  report: Report,
): SavedCharacter {
  const { records } = upgrade;
  const { things, retired } = upgradeTrees(upgrade, character, bookings, report);
  const location = records.keyFor(character.location);
  const place = records.content.archetypes.get(location)?.location;
  const visit = records.content.schemas.shadowed.InstanceVisit ?? 'InstanceVisit';
  if (!place || (place.instancing && !(visit in things[0].components)))
    report.costOffline(
      character.location,
      `an offline player moves out of ${character.location}, ${place ? 'whose zone has gained Instance' : 'which is gone'}.`,
    );
  return { location, things: mergeSavedVaults([...things]), retired };
}
