import type { Archetype, Key } from '../../../content/archetype.ts';
import type { ComponentSchema } from '../../../ecs/schema.ts';
import { Failure } from '../../../problems/failure.ts';
import { recycleLocations, thingsIn } from '../../../world/instances/close.ts';
import type { CoreWorld } from '../../../world/world.ts';
import type { Image } from '../../image/world-state.ts';
import { headerOf, type PackedHeader, unpackInstance } from '../../instances/packed.ts';
import { putToSleep } from '../../instances/sleep.ts';
import { terrainHashOf } from '../../instances/terrain-hash.ts';
import { followChangesOf } from '../../notice-changes.ts';
import { ZoneFollower } from '../follow-zones.ts';
import { type Forcing, Loader } from '../load-things.ts';
import type { Matching } from '../match-placements.ts';
import type { Report } from '../report.ts';
import { book, type Upgrade } from '../upgrade.ts';
import { type InstanceOutline, instancesIn, presentZoneOf, restoreInstances } from './saved-instances.ts';

/** A sleeping instance that an edit may change. */
export interface Touched extends InstanceOutline {
  readonly packed: string;
}

/** A record as text to compare, without the words and looks, which no saved thing has a copy of. */
function substanceOf(record?: Archetype): string | undefined {
  const { at, name, description, aliases, qualifiers, writing, looks, messages, ...rest } = record ?? {};
  return record && JSON.stringify(rest);
}

/** Tells from its header that an edit leaves an instance just as it is. It errs towards no. */
export function sparedBy(world: CoreWorld, upgrade: Upgrade): (header: PackedHeader) => boolean {
  const known = new Map<Key, boolean>([['', true]]);
  const isSame = (key: Key): boolean => {
    if (!known.has(key)) {
      const now = world.content.archetypes.get(key);
      const isAlike = now && substanceOf(now) === substanceOf(upgrade.records.asSaved(key));
      known.set(key, !!isAlike && upgrade.spares(key) && now.contents.every((each) => isSame(each.key)));
    }
    return known.get(key) === true;
  };
  return ({ zone, keys, locations, components, terrainHash }) =>
    keys.every(isSame) &&
    locations === world.locationsByZone.get(zone)?.length &&
    terrainHash === terrainHashOf(world, zone) &&
    !components.some((name) => upgrade.changedComponents.includes(name));
}

export function touchedBy({ records }: Upgrade, header: PackedHeader, packed: string): Touched {
  const keys = header.keys.slice(1, header.locations + 1);
  return { id: header.id, zone: presentZoneOf(keys, records), keys, packed };
}

/** Hands the world those that can sleep on as they are, and gives the rest. `upgrade` is there if the content has changed. */
export function adoptSleeping(world: CoreWorld, { sleeping = [] }: Image, upgrade?: Upgrade): Touched[] {
  const isSpared = upgrade && sparedBy(world, upgrade);
  const touched: Touched[] = [];
  for (const packed of sleeping) {
    const header = headerOf(packed);
    const { id, zone, key } = header;
    if (!isSpared || isSpared(header)) world.instances.addSleeping({ id, zone, key, packed });
    else touched.push(touchedBy(upgrade, header, packed));
  }
  return touched;
}

interface ContentEdit {
  readonly upgrade: Upgrade;
  readonly matching: Matching;
  readonly report: Report;
  readonly forcing: Forcing;
  /** The loader of the rest of the world, which collects each instance's bookings and cleared placements. */
  readonly loader: Pick<Loader, 'bookings' | 'cleared'>;
}

/** The schemas of the world that an instance slept in, and how far its timers have run. */
export interface SavedWith {
  readonly components: readonly ComponentSchema[];
  readonly tick: number;
}

function loadAndPack(
  world: CoreWorld,
  { components, tick }: SavedWith,
  { id, packed }: Touched,
  edit: ContentEdit,
): void {
  const { upgrade, matching, report } = edit;
  const tree = unpackInstance(packed, components, tick);
  world.lastOrder = Math.max(world.lastOrder, tree.saved.Locate.order[tree.rows[tree.rows.length - 1]]);
  if (!world.entities.hasRoomFor(tree.rows.length))
    throw new Failure('limits.entities leaves no room to bring a sleeping instance up to date.');
  upgrade.records.learn(tree.image.legend.retired);
  restoreInstances(world, tree, instancesIn(tree, upgrade.records), upgrade.records, report);
  world.instances.unsaved.add(id);

  // If its zone is gone there is no instance, and what players left there goes to a start.
  const instance = world.instances.byId.get(id);
  const locations = [...(instance?.locationsByKey.values() ?? [])];
  const loader = new Loader(world, tree, upgrade, matching, report, edit.forcing);
  loader.load(locations);
  const loaded = Array.from(tree.rows, (row) => world.entities.find(tree.idOf(row)));
  new ZoneFollower(world, matching, loader, report).followWithin(locations, loaded);
  for (const [key, units] of loader.bookings) book(edit.loader.bookings, key, units);
  for (const placement of loader.cleared) edit.loader.cleared.add(placement);
  if (!instance) return;

  const things = thingsIn(world, instance);
  putToSleep(world, instance);
  followChangesOf(world, things);
}

/** Loads a sleeping instance as the rest of the world was loaded, and packs it again. None of its entities stays. */
export function followEdit(
  world: CoreWorld,
  savedWith: SavedWith,
  touched: Touched,
  edit: ContentEdit,
): void {
  const tileChanges = world.tileChanges.length;
  loadAndPack(world, savedWith, touched, edit);
  world.tileChanges.length = tileChanges;
  recycleLocations(world);
  world.entities.recycle();
}

export function upgradeSleeping(
  world: CoreWorld,
  image: Image,
  all: readonly Touched[],
  edit: ContentEdit,
): void {
  const savedWith = { components: image.legend.components, tick: image.head.tick };
  for (const touched of all) followEdit(world, savedWith, touched, edit);
}
