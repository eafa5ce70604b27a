import type { Archetype } from '../../content/archetype.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { columnOf } from '../../ecs/component.ts';
import { equipAsPlaced } from '../containment/body.ts';
import { fillAsRecorded } from '../containment/create.ts';
import { mustMove } from '../containment/move.ts';
import {
  archetypeOf,
  carrierOf,
  childrenOf,
  isInside,
  isLocation,
  locationOf,
  playerAround,
} from '../containment/tree.ts';
import { isUnitless } from '../containment/unitless.ts';
import { announce, tell } from '../events/events.ts';
import { callMethod } from '../methods/call-method.ts';
import { refuseAsync } from '../methods/calls.ts';
import { isInRow } from '../tables/placeless.ts';
import { placeSentences } from '../text/core-sentences/places.ts';
import { nameOf } from '../text/names.ts';
import { addUnits } from '../units/units.ts';
import { startTimer, stopTimer, timeLeft } from '../values/timers.ts';
import { removeComponent } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { hasHome, homeOf, isAtHome } from './home.ts';
import { sendHome, startReset } from './junk.ts';

/** How long a container that waits for its contents must still wait: until the last that is out of play is due. */
function waitForContentsMs(world: CoreWorld, holder: Entity): number {
  const { Reset, Locate } = world.components;
  if (Reset.wait[holder] === 0) return 0;
  return childrenOf(world, holder)
    .filter((child) => Locate.outOfPlay[child] === 1)
    .reduce((longest, child) => Math.max(longest, timeLeft(world, child, Reset.due)), 0);
}

/** Whether a thing that this one waits for is out of play. Only things that its own copy of the zone placed count. */
function awaitsOthers(world: CoreWorld, thing: Entity): boolean {
  const { Instanced } = world.shipped;
  for (const key of archetypeOf(world, thing).waitsFor) {
    for (const other of world.away.get(world.archetypes.indexOf(key)) ?? []) {
      if (
        world.components.Thing.placement[other] !== 0 &&
        Instanced.instance[other] === Instanced.instance[thing]
      )
        return true;
    }
  }
  return false;
}

/** A container that a player has, in their pack or vault or while logged out, restocks only its spawners. */
function isHeldBack(world: CoreWorld, thing: Entity): boolean {
  const { Reset, Player } = world.components;
  if (!hasHome(world, thing)) return false;
  const home = homeOf(world, thing);
  if (home === NONE) return true;
  const isPlayers = Player.has[home] === 1 || playerAround(world, home) !== NONE;
  return isPlayers && Reset.spawn[thing] === 0;
}

function refill(world: CoreWorld, thing: Entity): void {
  const missing = archetypeOf(world, thing).amount - world.components.Thing.amount[thing];
  if (missing > 0) addUnits(world, thing, missing, 'rules');
}

/** It comes back as its record has it, whatever happened to it in play. */
function renew(world: CoreWorld, thing: Entity): void {
  const { Reset } = world.components;
  for (const component of world.entities.componentsOf(thing)) {
    const isKept =
      component.schema.managed ||
      component === Reset ||
      component.schema.name in archetypeOf(world, thing).components;
    if (!isKept) removeComponent(world, thing, component);
  }
  fillAsRecorded(world, thing);
  // DUE_IN counts once, at load.
  for (const component of world.extensions.recordBound) {
    const dueIn = columnOf(component, 'dueIn');
    if (dueIn && component !== Reset && component.has[thing]) dueIn[thing] = 0;
  }
  refill(world, thing);
}

function announceReturn(world: CoreWorld, thing: Entity): void {
  const { reset } = archetypeOf(world, thing).messages;
  const carrier = carrierOf(world, thing);
  if (isLocation(world, world.components.Locate.parent[thing])) {
    announce(
      world,
      { kind: 'reset', thing },
      { others: reset ?? placeSentences.appears(world, { who: nameOf(world, thing) }) },
    );
  } else if (carrier !== NONE && world.players.of(carrier)) {
    announce(world, { kind: 'reset', thing });
    if (isInside(world, thing, carrier)) tell(world, carrier, reset ?? '');
  } else {
    announce(world, { kind: 'reset', thing }, { others: reset });
  }
}

/** Brings a thing that is out of play back at once, unless a player has its container. */
export function resetNow(world: CoreWorld, thing: Entity): void {
  const { Locate, Reset } = world.components;
  if (isHeldBack(world, thing)) {
    startReset(world, thing);
    return;
  }
  // It may have waited elsewhere while its container was logged out.
  if (hasHome(world, thing) && !isAtHome(world, thing)) sendHome(world, thing);
  const home = Locate.parent[thing];
  stopTimer(world, thing, Reset.due);
  renew(world, thing);
  mustMove(world, thing, { into: home, x: Locate.x[thing], y: Locate.y[thing] });
  equipAsPlaced(world, thing);
  equipAsPlaced(world, home);

  if (!isInRow(world, thing)) callMethod(world, 'stock', locationOf(world, thing).entity, thing);
  announceReturn(world, thing);

  const isLastAwaited =
    Locate.outOfPlay[home] === 1 && Reset.wait[home] === 1 && waitForContentsMs(world, home) === 0;
  if (isLastAwaited && Reset.due[home] !== 0) startReset(world, home);
}

export function resetIsDue(world: CoreWorld, thing: Entity): void {
  const { Locate, Reset } = world.components;
  if (Locate.outOfPlay[thing] === 0) {
    if (isHeldBack(world, thing)) startReset(world, thing);
    else refill(world, thing);
    return;
  }
  // Asking again later keeps the whole of a wait in one saved timer.
  const waitMs = waitForContentsMs(world, thing);
  if (waitMs > 0 || awaitsOthers(world, thing)) startTimer(world, thing, Reset.due, waitMs);
  else resetNow(world, thing);
}

/** What is out of play and has a record that passes the test, oldest first. */
export function awaitingReset(world: CoreWorld, accepts: (record: Archetype) => boolean): Entity[] {
  const { id } = world.components.Thing;
  return [...world.away]
    .flatMap(([archetype, things]) => {
      const answer = accepts(world.archetypes.all[archetype]);
      refuseAsync(world.calls, 'awaitingReset: accepts', answer);
      return answer ? [...things] : [];
    })
    .filter((thing) => !isUnitless(world, thing))
    .sort((one, other) => id[one] - id[other]);
}
