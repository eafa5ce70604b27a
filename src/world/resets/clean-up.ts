import { type Entity, NONE } from '../../ecs/columns.ts';
import { archetypeOf, carrierOf, isOnFloor } from '../containment/tree.ts';
import { announce } from '../events/events.ts';
import { isInRow } from '../tables/placeless.ts';
import { thingSentences } from '../text/core-sentences/things.ts';
import { theName } from '../text/names.ts';
import { startDelay, stopTimer } from '../values/timers.ts';
import type { CoreWorld } from '../world.ts';
import { junk } from './junk.ts';

function isInsideLitter(world: CoreWorld, thing: Entity): boolean {
  const { Locate, CleanUp } = world.components;
  for (let holder = Locate.parent[thing]; holder !== NONE; holder = Locate.parent[holder]) {
    if (CleanUp.due[holder] !== 0) return true;
  }
  return false;
}

export function cancelCleanUps(world: CoreWorld, thing: Entity): void {
  const { CleanUp, Inventory, Locate } = world.components;
  stopTimer(world, thing, CleanUp.due);
  for (let child = Inventory.first[thing]; child !== NONE; child = Locate.next[child])
    cancelCleanUps(world, child);
}

/** Call after a move. Nothing that is carried or in a row is cleaned up, and the delay of a thing left lying starts over. */
export function alignCleanUp(world: CoreWorld, thing: Entity): void {
  const { CleanUp } = world.components;
  if (carrierOf(world, thing) !== NONE || isInRow(world, thing)) {
    cancelCleanUps(world, thing);
  } else if (CleanUp.has[thing] === 0 || isInsideLitter(world, thing)) {
    stopTimer(world, thing, CleanUp.due);
  } else {
    startDelay(world, thing, CleanUp);
  }
}

/** No veto stops a clean-up. Nobody is told of one inside a container, or of a private drop. */
export function cleanUp(world: CoreWorld, thing: Entity): void {
  const { cleanup = thingSentences.tidiedAway(world, { thing: theName(world, thing) }) } = archetypeOf(
    world,
    thing,
  ).messages;
  const isSeen = isOnFloor(world, thing) && world.components.Private.has[thing] === 0;
  announce(world, { kind: 'cleanup', thing }, { others: isSeen ? cleanup : '' });
  junk(world, thing);
}
