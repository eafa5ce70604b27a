import { type Entity, NONE } from '../../ecs/columns.ts';
import { PLACED, REPACKED } from '../changes.ts';
import { touchTree } from '../history/touch.ts';
import { alignFloor } from '../locations/floor.ts';
import { managed } from '../managed.ts';
import { notify } from '../methods/observers.ts';
import { removeComponent } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { stopUsing } from './body.ts';
import type { Destination } from './move-checks.ts';
import { isListed, isLocation } from './tree.ts';

// The two halves of a move.

/** Takes a thing out of its parent. Before the tick ends, it must be moved somewhere or destroyed. */
export function lift(world: CoreWorld, thing: Entity): void {
  touchTree(world, thing);
  unlink(world, thing);
}

/** `lift`, for a caller that has told the history itself. */
export function unlink(world: CoreWorld, thing: Entity): void {
  const { Locate, Holding, Thing } = world.components;
  const { parent, previous, next } = Locate;
  if (parent[thing] === NONE) return;
  if (world.isRunning) notify(world, 'move', thing);
  if (Holding.has[thing] === 1) stopUsing(world, thing);
  makePublic(world, thing);

  join(world, parent[thing], previous[thing], next[thing]);
  count(world, thing, -1);
  if (Locate.outOfPlay[thing] === 1) world.away.get(Thing.archetype[thing])?.delete(thing);
  managed(world).Locate.parent.set(thing, NONE);
  alignFloor(world, thing);
}

/** Puts a thing that is nowhere into a holder. Only `move` calls it, having checked. */
export function link(world: CoreWorld, thing: Entity, to: Destination): void {
  const { Locate, Inventory, Thing } = world.components;
  const { previous, next, order } = Locate;
  const place = managed(world).Locate;
  const isOnTile = isLocation(world, to.into);
  place.order.set(thing, to.order ?? world.lastOrder + 1);
  world.lastOrder = Math.max(world.lastOrder, order[thing]);

  let before = Inventory.last[to.into];
  while (before !== NONE && order[before] > order[thing]) before = previous[before];
  const after = before === NONE ? Inventory.first[to.into] : next[before];
  join(world, to.into, before, thing);
  join(world, to.into, thing, after);

  place.parent.set(thing, to.into);
  place.x.set(thing, isOnTile ? (to.x ?? 0) : 0);
  place.y.set(thing, isOnTile ? (to.y ?? 0) : 0);
  place.outOfPlay.set(thing, to.outOfPlay ? 1 : 0);
  count(world, thing, 1);
  if (to.outOfPlay) {
    const archetype = Thing.archetype[thing];
    world.away.set(archetype, (world.away.get(archetype) ?? new Set<Entity>()).add(thing));
  }
}

/** Makes two things neighbours in a holder's list. None stands for an end of the list. */
function join(world: CoreWorld, holder: Entity, before: Entity, after: Entity): void {
  const { Locate, Inventory } = managed(world);
  if (before === NONE) Inventory.first.set(holder, after);
  else Locate.next.set(before, after);
  if (after === NONE) Inventory.last.set(holder, before);
  else Locate.previous.set(after, before);
}

/** Keeps the counts of everything around a thing that has just come or is about to go. */
function count(world: CoreWorld, thing: Entity, sign: 1 | -1): void {
  const { Locate, Inventory } = world.components;
  const counts = managed(world).Inventory;
  const parent = Locate.parent[thing];
  world.changes.mark(thing, PLACED);
  if (!isLocation(world, parent)) world.changes.mark(parent, REPACKED);
  if (!isListed(world, thing)) return;

  counts.count.set(parent, Inventory.count[parent] + sign);
  const things = sign * (1 + Inventory.nested[thing]);
  for (let holder = parent; holder !== NONE && !isLocation(world, holder); holder = Locate.parent[holder]) {
    counts.nested.set(holder, Inventory.nested[holder] + things);
    if (!isListed(world, holder)) return;
  }
}

/** Ends a private drop. Its owner's own view of it must change too. */
export function makePublic(world: CoreWorld, pile: Entity): void {
  const { Private } = world.components;
  if (Private.has[pile] === 0) return;
  const owner = world.entities.find(Private.owner[pile]);
  if (owner !== NONE) world.changes.mark(owner, REPACKED);
  removeComponent(world, pile, Private);
}
