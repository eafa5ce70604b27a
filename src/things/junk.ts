import { type Entity, NONE } from '../ecs/columns.ts';
import { destroy } from './create.ts';
import { mustMove } from './move.ts';
import { alignScript } from './scripts.ts';
import { startTimer, stopTimer, withJitter } from './timers.ts';
import { contentsOf, exists, isLocation } from './tree.ts';
import { removeUnits } from './units.ts';
import type { World, WorldView } from './world.ts';

/** Where it returns to, or none if it never will. */
export function homeOf(world: WorldView, thing: Entity): Entity {
  const { Reset, Locate } = world.components;
  return Reset.has[thing] === 1 ? world.entities.find(Locate.origin[thing]) : NONE;
}

export function startReset(world: World, thing: Entity): void {
  const { after, jitter, due } = world.components.Reset;
  startTimer(world, thing, due, withJitter(world, after[thing], jitter[thing]));
}

/** Takes a thing out of play at its origin, to return after its delay. What is inside it stays there. */
export function sendHome(world: World, thing: Entity): void {
  const { Locate, CleanUp } = world.components;
  mustMove(world, thing, {
    into: homeOf(world, thing),
    x: Locate.originX[thing],
    y: Locate.originY[thing],
    outOfPlay: true,
  });
  stopTimer(world, thing, CleanUp.due);
  alignScript(world, thing);
  startReset(world, thing);
}

function encloses(world: WorldView, outer: Entity, inner: Entity): boolean {
  let holder = inner;
  while (holder !== NONE && holder !== outer) holder = world.components.Locate.parent[holder];
  return holder === outer;
}

/** Takes a thing and all inside it out of the world. Each goes home on its own timer, or is gone for good. */
export function junk(world: World, thing: Entity): void {
  const { Player } = world.components;
  if (isLocation(world, thing) || Player.has[thing])
    throw new RangeError('A location or a player cannot be junked.');
  if (!exists(world, thing)) return;
  for (const content of contentsOf(world, thing)) junk(world, content);

  const home = homeOf(world, thing);
  if (home === NONE || encloses(world, thing, home)) destroy(world, thing);
  else sendHome(world, thing);
}

/** Uses up some of a stack, or the whole thing. */
export function consume(world: World, thing: Entity, units = 1): void {
  if (!Number.isInteger(units) || units < 1) throw new RangeError(`${units} is not a number of units.`);
  if (units >= world.components.Thing.amount[thing]) {
    junk(world, thing);
    return;
  }
  removeUnits(world, thing, units, 'rules');
  startRefill(world, thing);
}

/** A stack that belongs somewhere grows back, on a delay that later takings do not put off. */
export function startRefill(world: World, stack: Entity): void {
  if (homeOf(world, stack) !== NONE && world.components.Reset.due[stack] === 0) startReset(world, stack);
}
