import type { Entity } from '../ecs/columns.ts';
import { ALTERED, STEPPED } from '../world/changes.ts';
import { alignFarSide } from '../world/locations/far-sides.ts';
import { alignObstacle } from '../world/locations/obstacles.ts';
import { notify, runDeferred } from '../world/methods/observers.ts';
import type { CoreWorld } from '../world/world.ts';
import type { Engine } from './engine.ts';
import { settle } from './settle.ts';

/** Returns whether any plugin observes the thing. */
function followUp(world: CoreWorld, thing: Entity): boolean {
  if (world.otherSide.size > 0) alignFarSide(world, thing);
  if (world.components.Footprint.has[thing] === 1 || world.obstacles.has(thing)) alignObstacle(world, thing);
  return notify(world, 'change', thing);
}

/** Does what follows from each change so far. Returns whether an observer ran. */
export function followChanges(world: CoreWorld): boolean {
  const { things, flags } = world.changes;
  let isObserved = false;
  for (let index = 0; index < things.length; index++) {
    const thing = things.items[index];
    if (flags[thing] === STEPPED || !followUp(world, thing)) continue;
    isObserved = true;
    runDeferred(world);
  }
  return isObserved;
}

/** The same, for a few things of a large world that is still being loaded. */
export function followChangesOf(world: CoreWorld, things: readonly Entity[]): void {
  for (const thing of things) if (followUp(world, thing)) runDeferred(world);
}

function followPlayers({ players, floor, watch }: CoreWorld): void {
  const { entityBySlot, cellBySlot } = players;
  const { cellOf } = floor.players;
  for (let slot = 0, slots = players.bySlot.length; slot < slots; slot++) {
    const cell = cellOf[entityBySlot[slot]];
    if (cell === cellBySlot[slot]) continue;
    watch.shift(cellBySlot[slot], cell);
    cellBySlot[slot] = cell;
  }
}

/** Systems just write to arrays. This finds what they wrote that viewers see, and does what follows from it. */
export function noticeChanges({ world, visibleFields }: Engine): void {
  const { changes } = world;
  const markAltered = (thing: Entity): void => changes.mark(thing, ALTERED);
  for (const field of visibleFields) field.findChanges(markAltered);
  if (followChanges(world)) {
    settle(world);
    // Observers write to arrays too.
    for (const field of visibleFields) field.findChanges(markAltered);
  }
  followPlayers(world);
}
