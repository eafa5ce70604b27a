// The engine keeps each managed value in two ways, such as a parent and a list, or a tile and a cell. A direct write changes one.
import { type Entity, NONE } from '../../ecs/columns.ts';
import { cellAt, NO_CELL } from '../../space/cells.ts';
import { exists, isListed, isLocation, isOnFloor } from '../../world/containment/tree.ts';
import { listsFor } from '../../world/locations/floor.ts';
import { isPlaceless } from '../../world/tables/placeless.ts';
import type { CoreWorld } from '../../world/world.ts';
import { labelFor, type ManagedColumn, ManagedWrite } from './managed-write.ts';

/** A longer list is not counted, so that checking one thing never takes long. */
const MOST_COUNTED = 2000;

export function isIndexed({ components, entities }: CoreWorld, thing: Entity): boolean {
  const id = components.Thing.id[thing];
  return id !== 0 && entities.find(id) === thing;
}

export function isRoot(world: CoreWorld, thing: Entity): boolean {
  return isLocation(world, thing) || isPlaceless(world, thing);
}

/** Whether a thing on the floor is on another tile than its cell or its viewers have it on. */
export function isOffItsTile(world: CoreWorld, thing: Entity): boolean {
  if (!isOnFloor(world, thing)) return false;
  const { parent, x, y } = world.components.Locate;
  const { area, width, height } = world.locations[parent[thing]];
  return (
    x[thing] >= width ||
    y[thing] >= height ||
    listsFor(world, thing).cellOf[thing] !== cellAt(area, x[thing], y[thing]) ||
    world.changes.hasMovedUnmarked(thing)
  );
}

function inIdentity(world: CoreWorld, thing: Entity): ManagedColumn | undefined {
  const { Thing, Player, FarSide } = world.components;
  const record = world.archetypes.all[Thing.archetype[thing]];
  if (!isIndexed(world, thing)) return record ? 'Thing.id' : 'Thing.has';
  if (!record || (isLocation(world, thing) && world.locations[thing].archetype.key !== record.key))
    return 'Thing.archetype';
  if (FarSide.has[thing] !== Number(world.farSides.has(thing))) return 'FarSide.has';
  const player = world.players.of(thing);
  if (Player.has[thing] !== Number(player !== undefined)) return 'Player.has';
  return player && Player.guest[thing] !== Number(player.isGuest) ? 'Player.guest' : undefined;
}

function inPlace(world: CoreWorld, thing: Entity): ManagedColumn | undefined {
  const { Inventory, Locate } = world.components;
  const [parent, previous, next] = [Locate.parent[thing], Locate.previous[thing], Locate.next[thing]];
  if (isRoot(world, thing) !== (parent === NONE)) return 'Locate.parent';
  if (Locate.has[thing] !== Number(parent !== NONE)) return 'Locate.has';
  if (parent === NONE) return undefined;
  if (!exists(world, parent)) return 'Locate.parent';

  if (previous !== NONE && Locate.next[previous] !== thing) return 'Locate.next or Locate.previous';
  if (next !== NONE && Locate.previous[next] !== thing) return 'Locate.next or Locate.previous';
  const isAfterItsOwn =
    previous === NONE ? Inventory.first[parent] === thing : Locate.parent[previous] === parent;
  const isBeforeItsOwn = next === NONE ? Inventory.last[parent] === thing : Locate.parent[next] === parent;
  if (!isAfterItsOwn && !isBeforeItsOwn) return 'Locate.parent';
  if (!isAfterItsOwn && previous === NONE) return 'Inventory.first or Inventory.last';
  if (!isBeforeItsOwn && next === NONE) return 'Locate.next or Locate.previous';
  if (Locate.outOfPlay[thing] !== 0 && listsFor(world, thing).cellOf[thing] !== NO_CELL)
    return 'Locate.outOfPlay';
  return isOffItsTile(world, thing) ? 'Locate.x or Locate.y' : undefined;
}

function inEndsOfList({ components }: CoreWorld, holder: Entity): ManagedColumn | undefined {
  const { Inventory, Locate } = components;
  const [first, last] = [Inventory.first[holder], Inventory.last[holder]];
  const isSound =
    first === NONE || last === NONE
      ? first === last
      : Locate.previous[first] === NONE && Locate.next[last] === NONE;
  return isSound ? undefined : 'Inventory.first or Inventory.last';
}

/** The managed column of one entity that a game has written to, if its neighbours show that. */
export function writtenColumnOf(world: CoreWorld, thing: Entity): ManagedColumn | undefined {
  if (!exists(world, thing)) return isIndexed(world, thing) ? 'Thing.has' : undefined;
  return inIdentity(world, thing) ?? inPlace(world, thing) ?? inEndsOfList(world, thing);
}

/** The same for its counts, which take a walk along its contents. */
export function writtenCountOf(world: CoreWorld, holder: Entity): ManagedColumn | undefined {
  const { Inventory, Locate } = world.components;
  let [steps, count, nested] = [0, 0, 0];
  for (let thing = Inventory.first[holder]; thing !== NONE; thing = Locate.next[thing]) {
    if (++steps > MOST_COUNTED) return undefined;
    if (!isListed(world, thing)) continue;
    count++;
    nested += 1 + Inventory.nested[thing];
  }
  if (Inventory.count[holder] !== count) return 'Inventory.count';
  return isLocation(world, holder) || Inventory.nested[holder] === nested ? undefined : 'Inventory.nested';
}

/** Units found less those that the ledger expects, for each archetype in which they differ. */
export function surplusUnits({ components, entities, ledger }: CoreWorld): Map<number, number> {
  const { has, archetype, amount } = components.Thing;
  const surplus = new Map(Array.from(ledger.present, ([record, units]) => [record, -units]));
  for (let thing = 1; thing <= entities.highest; thing++)
    if (has[thing] === 1) surplus.set(archetype[thing], (surplus.get(archetype[thing]) ?? 0) + amount[thing]);
  return new Map([...surplus].filter(([, units]) => units !== 0));
}

/** Looks at every entity, so it is for a scenario or a simulation. */
export function findManagedWrite(world: CoreWorld): ManagedWrite | undefined {
  for (const check of [writtenColumnOf, writtenCountOf]) {
    for (let thing = 1; thing <= world.entities.highest; thing++) {
      const column = check(world, thing);
      if (column) return new ManagedWrite(column, labelFor(world, thing));
    }
  }
  const keys = Array.from(surplusUnits(world).keys(), (record) => world.archetypes.all[record].key);
  if (keys.length === 0) return undefined;
  return new ManagedWrite(keys.length > 1 ? 'Thing.archetype' : 'Thing.amount', keys.join(' or '));
}
