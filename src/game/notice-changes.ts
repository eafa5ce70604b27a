import type { Entity } from '../ecs/columns.ts';
import { ALTERED, STEPPED } from '../things/changes.ts';
import { alignDoor } from '../things/doors.ts';
import { alignHealing } from '../things/health.ts';
import { alignObstacle } from '../things/obstacles.ts';
import { exists } from '../things/tree.ts';
import type { World } from '../things/world.ts';
import type { Engine } from './engine.ts';

function followUp(world: World, thing: Entity): void {
  const { Door, Footprint, Health } = world.components;
  if (Door.has[thing] === 1 || world.otherSide.has(thing)) alignDoor(world, thing);
  else if (Footprint.has[thing] === 1 || world.obstacles.has(thing)) alignObstacle(world, thing);
  if (Health.has[thing] === 1 && exists(world, thing)) alignHealing(world, thing);
}

function followPlayers({ players, floor, watch }: World): void {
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
  for (let index = 0; index < changes.things.length; index++) {
    const thing = changes.things.items[index];
    if (changes.flags[thing] !== STEPPED) followUp(world, thing);
  }
  followPlayers(world);
}
