import { type Entity, NONE } from '../../ecs/columns.ts';
import { destroy } from '../containment/create.ts';
import { mustMove } from '../containment/move.ts';
import { archetypeOf, contentsOf, exists, isLocation, treeOf } from '../containment/tree.ts';
import { managed } from '../managed.ts';
import { isPlaceless } from '../tables/placeless.ts';
import { removeUnits } from '../units/units.ts';
import { startTimer, stopTimer, withJitter } from '../values/timers.ts';
import type { CoreView, CoreWorld } from '../world.ts';
import { hasHome, homeOf } from './home.ts';

export function startReset(world: CoreWorld, thing: Entity): void {
  const { after, jitter, due } = world.components.Reset;
  startTimer(world, thing, due, withJitter(world, after[thing], jitter[thing]));
}

/**
 * Takes a thing out of play at its origin, to return after its delay. What is inside it stays there.
 * While its home is with a player who has logged out, it waits in a start location.
 */
export function sendHome(world: CoreWorld, thing: Entity): void {
  const { Locate, CleanUp } = world.components;
  const home = homeOf(world, thing);
  const { width = 1, height = 1 } = world.locations[home] ?? {};
  // A store of format 1 may hold an origin that is off the map.
  const [x, y] = [Math.min(Locate.originX[thing], width - 1), Math.min(Locate.originY[thing], height - 1)];
  mustMove(world, thing, { into: home || world.starts[0].entity, x, y, outOfPlay: true });
  stopTimer(world, thing, CleanUp.due);

  startReset(world, thing);
}

function encloses(world: CoreView, outer: Entity, inner: Entity): boolean {
  let holder = inner;
  while (holder !== NONE && holder !== outer) holder = world.components.Locate.parent[holder];
  return holder === outer;
}

/** What belongs in a container that is about to end has no home any more, and must not wait for it. */
function disownContents(world: CoreWorld, container: Entity): void {
  const { Thing, Locate, Reset } = world.components;
  if (Thing.placement[container] === 0 || archetypeOf(world, container).contents.length === 0) return;
  const owned = world.entities.query([Reset]).filter((thing) => Locate.origin[thing] === Thing.id[container]);
  for (const thing of owned) {
    managed(world).Locate.origin.set(thing, 0);
    if (Locate.outOfPlay[thing] === 1 && isLocation(world, Locate.parent[thing])) endForGood(world, thing);
  }
}

function endForGood(world: CoreWorld, thing: Entity): void {
  for (const each of treeOf(world, thing)) disownContents(world, each);
  destroy(world, thing);
}

/** Takes a thing and all inside it out of the world. Each goes home on its own timer, or is gone for good. */
export function junk(world: CoreWorld, thing: Entity): void {
  const { Player } = world.components;
  if (isLocation(world, thing) || Player.has[thing])
    throw new RangeError('A location or a player cannot be junked.');
  if (!exists(world, thing)) return;
  if (isPlaceless(world, thing))
    throw new RangeError("A row or the world's entity cannot be junked. Use removeRow for a row.");
  for (const content of contentsOf(world, thing)) junk(world, content);

  if (hasHome(world, thing) && !encloses(world, thing, homeOf(world, thing))) sendHome(world, thing);
  else endForGood(world, thing);
}

/** Uses up some of a stack, or the whole thing. */
export function consume(world: CoreWorld, thing: Entity, units = 1): void {
  if (!Number.isInteger(units) || units < 1) throw new RangeError(`${units} is not a number of units.`);
  if (units >= world.components.Thing.amount[thing]) {
    junk(world, thing);
    return;
  }
  removeUnits(world, thing, units, 'rules');
  startRefill(world, thing);
}

/** A stack that belongs somewhere grows back, on a delay that later takings do not put off. */
export function startRefill(world: CoreWorld, stack: Entity): void {
  if (homeOf(world, stack) !== NONE && world.components.Reset.due[stack] === 0) startReset(world, stack);
}
