import { type Entity, NONE } from '../../ecs/columns.ts';
import { columnOf } from '../../ecs/component.ts';
import { type BuildOptions, type Built, rebuildWorld } from '../../game/build-world.ts';
import { imageOf } from '../../game/image/capture.ts';
import type { ManagedWrite } from '../../game/managed/managed-write.ts';
import { isIndexed, isOffItsTile, isRoot, surplusUnits } from '../../game/managed/written-column.ts';
import { book } from '../../game/reconcile/upgrade.ts';
import { BrokenInvariant } from '../../problems/failure.ts';
import { LARGEST_STACK } from '../../problems/limits.ts';
import { NO_CELL } from '../../space/cells.ts';
import { exists, isLocation } from '../../world/containment/tree.ts';
import { listsFor } from '../../world/locations/floor.ts';
import { managed } from '../../world/managed.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { SavedValues } from '../image/managed-check.ts';
import { runRepair } from './repair-image.ts';

/** Whoever ticks a world must know when a save replaces it. */
export interface MendListener {
  /** The world is still as its last tick left it. */
  beforeMend(): void;
  /** The persistence has the mended world, which must be the next to tick. */
  afterMend(cause: ManagedWrite): void;
}

function restoreIdentity(world: CoreWorld, thing: Entity, savedId: number | undefined): void {
  const { Thing, Player, FarSide } = managed(world);
  const has = columnOf(Thing, 'has');
  if (isIndexed(world, thing)) has[thing] = 1;
  else if (Thing.archetype[thing] === 0) has[thing] = 0;
  if (has[thing] === 0) return;
  if (!isIndexed(world, thing)) Thing.id[thing] = savedId ?? 0;
  if (!isIndexed(world, thing)) Thing.id[thing] = world.entities.nextId++;
  const player = world.players.of(thing);
  columnOf(Player, 'has')[thing] = Number(player !== undefined);
  Player.guest[thing] = Number(player?.isGuest ?? false);
  columnOf(FarSide, 'has')[thing] = Number(world.farSides.has(thing));
}

/** `become` books what it does, so a change of record that the ledger knows nothing of is undone. */
function restoreRecords(world: CoreWorld, things: readonly Entity[], saved: SavedValues): void {
  const { archetype, id } = managed(world).Thing;
  const surplus = surplusUnits(world);
  for (const thing of things) {
    const { 'Thing.archetype': former, 'Thing.id': formerId = id[thing] } = saved.get(thing) ?? {};
    const isUnbooked =
      !world.archetypes.all[archetype[thing]] || (surplus.has(archetype[thing]) && surplus.has(former));
    if (isLocation(world, thing))
      archetype[thing] = world.archetypes.indexOf(world.locations[thing].archetype.key);
    else if (former && formerId === id[thing] && isUnbooked) archetype[thing] = former;
  }
}

/** A subtraction that goes below 0 wraps round to billions, which no game means. */
function restoreWrappedAmount(
  world: CoreWorld,
  thing: Entity,
  saved: Readonly<Record<string, number>> = {},
): void {
  const { amount } = managed(world).Thing;
  if (amount[thing] > LARGEST_STACK) amount[thing] = 'Thing.id' in saved ? 1 : (saved['Thing.amount'] ?? 1);
}

/** A thing stays with its parent, unless only another holder's list has it. */
function restoreParents(world: CoreWorld, things: readonly Entity[]): void {
  const { Inventory, Locate } = managed(world);
  const listedBy = new Uint32Array(world.entities.highest + 1);
  const lastWalkedBy = new Uint32Array(listedBy.length);
  for (const holder of things) {
    let thing = Inventory.first[holder];
    for (; exists(world, thing) && lastWalkedBy[thing] !== holder; thing = Locate.next[thing]) {
      lastWalkedBy[thing] = holder;
      if (listedBy[thing] === NONE || Locate.parent[thing] === holder) listedBy[thing] = holder;
    }
  }
  for (const thing of things) {
    Locate.parent[thing] = isRoot(world, thing) ? NONE : listedBy[thing] || Locate.parent[thing];
    columnOf(Locate, 'has')[thing] = Number(!isRoot(world, thing));
  }
}

/** A thing stays on the tile that was written, or goes to the nearest that is open. */
function settleTile(world: CoreWorld, thing: Entity): void {
  const { Locate } = managed(world);
  if (listsFor(world, thing).cellOf[thing] !== NO_CELL) Locate.outOfPlay[thing] = 0;
  if (!isOffItsTile(world, thing)) return;
  const { grid, width, height } = world.locations[Locate.parent[thing]];
  const inside = { x: Math.min(Locate.x[thing], width - 1), y: Math.min(Locate.y[thing], height - 1) };
  const { x, y } = grid.nearestOpen(inside.x, inside.y) ?? inside;
  Locate.x[thing] = x;
  Locate.y[thing] = y;
}

/** Makes the columns that an image has agree. Lists, counts and cells are left wrong, as loading makes them afresh. */
function mendColumns({ world, spent }: Built, saved: SavedValues): void {
  const rows = Array.from({ length: world.entities.highest }, (_, index) => index + 1);
  for (const row of rows) restoreIdentity(world, row, saved.get(row)?.['Thing.id']);
  const things = rows.filter((row) => exists(world, row));
  restoreRecords(world, things, saved);
  restoreParents(world, things);
  for (const thing of things) restoreWrappedAmount(world, thing, saved.get(thing));
  for (const thing of things) settleTile(world, thing);

  const { Thing } = world.components;
  const characters = world.players.all().filter(({ isGuest }) => !isGuest);
  const names = new Map(characters.map(({ entity, key }) => [Thing.id[entity], key]));
  runRepair(imageOf(world, spent), world.content.archetypes.values(), names);
}

/** What the old world had not saved yet goes with the new one's first save. Units that were written in are booked as made. */
function carryOverUnsaved(old: CoreWorld, { world, bookings }: Built): void {
  for (const [archetype, units] of [...old.ledger.made, ...surplusUnits(old)]) {
    const record = old.archetypes.all[archetype];
    if (record) book(bookings, record.key, units);
  }
  const { sent, taken, keys } = world.crossings;
  for (const parcel of old.crossings.sent) sent.push(parcel);
  for (const parcel of old.crossings.taken) taken.push(parcel);
  for (const key of old.crossings.keys) keys.push(key);
}

/** A sound world, with its players still in it, from one whose game wrote to managed arrays. The old one cannot be used again. */
export function mendWorld(old: Built, options: BuildOptions, fault: ManagedWrite, saved: SavedValues): Built {
  try {
    mendColumns(old, saved);
    const built = rebuildWorld(old, { ...options, force: false, clearsRetired: false });
    carryOverUnsaved(old.world, built);
    return built;
  } catch (cause) {
    throw new BrokenInvariant(`${fault.message} The world could not be mended, and was not saved: ${cause}`, {
      cause,
    });
  }
}
