import type { Exit, Tile } from '../../content/archetype.ts';
import { STEP_X, STEP_Y } from '../../content/directions.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { returnTile } from '../../space/return-tile.ts';
import { mustMove, step } from '../containment/move.ts';
import type { Destination } from '../containment/move-checks.ts';
import { archetypeOf, cellOf, exists, isLocation, isOnFloor } from '../containment/tree.ts';
import { announce, tell } from '../events/events.ts';
import { arrivalFor } from '../instances/entering.ts';
import { instanceOf, isTemplate, locationFor } from '../instances/instances.ts';
import { callMethod } from '../methods/call-method.ts';
import type { TileEntry } from '../methods/effects.ts';
import { done, type Outcome, refusalText, refused } from '../methods/outcome.ts';
import { directionNames, placeSentences } from '../text/core-sentences/places.ts';
import { nameOf, theName } from '../text/names.ts';
import { closeWindow } from '../windows/windows.ts';
import type { CoreView, CoreWorld } from '../world.ts';
import { onTile } from './floor.ts';

export function spotOf(world: CoreView, thing: Entity): Required<Pick<Destination, 'into' | 'x' | 'y'>> {
  const { parent, x, y } = world.components.Locate;
  return { into: parent[thing], x: x[thing], y: y[thing] };
}

/** One of the world's start tiles, by chance. */
export function pickStart(world: CoreWorld): Destination {
  const location = world.random.pick(world.starts);
  return { into: location.entity, ...world.random.pick(location.starts) };
}

/** Where to put back someone who left from a spot of the shared world, or a start if that place is gone. */
export function returnSpot(
  world: CoreWorld,
  at: Tile & { readonly location: string },
  facing?: number,
): Destination {
  const location = world.locationsByKey.get(at.location);
  const tile = location && !isTemplate(location) && returnTile(location.grid, at.x, at.y, facing);
  return location && tile ? { into: location.entity, ...tile } : pickStart(world);
}

/** Shows a player the place that they are in. */
export function lookAround(world: CoreWorld, creature: Entity): void {
  if (world.components.Player.has[creature] === 0) return;
  tell(world, creature, callMethod(world, 'describe', world.components.Locate.parent[creature], creature));
}

/** One step that is known to be open. Returns whether it is onto a trigger, where the walker must stop for this tick. */
export function takeStep(world: CoreWorld, walker: Entity, facing: number): boolean {
  if (world.floor.triggers.first[step(world, walker, facing)] === NONE) return false;
  const { parent, x, y } = world.components.Locate;
  if (onTile(world, world.floor.triggers, parent[walker], x[walker], y[walker]).length === 0) return false;
  const from = { into: parent[walker], x: x[walker] - STEP_X[facing], y: y[walker] - STEP_Y[facing] };
  world.tileEntries.push({ mover: walker, instigator: walker, from });
  return true;
}

/** Puts a creature somewhere against its will, which ends whatever it was doing. */
export function displace(world: CoreWorld, creature: Entity, to: Destination): void {
  const isElsewhere = world.components.Locate.parent[creature] !== to.into;
  mustMove(world, creature, to);
  const player = world.players.of(creature);
  if (!player) return;
  player.wasMoved = true;
  closeWindow(world, player, 'interrupted');
  if (isElsewhere) lookAround(world, creature);
}

export function takeExit(world: CoreWorld, mover: Entity, exit: Exit): Outcome {
  const named = locationFor(world, mover, exit.to);
  // An NPC that wandered out of each copy of a zone would stay in the shared world for ever.
  const staysIn = world.components.Player.has[mover] === 0 && named?.instance !== instanceOf(world, mover);
  if (!named || staysIn) return refused('no-exit');
  const beyond = arrivalFor(world, mover, named);
  if ('reason' in beyond) return beyond;
  const { messages } = archetypeOf(world, mover);
  const from = spotOf(world, mover);
  const leaves =
    messages.exit ??
    placeSentences.leaves(world, {
      who: theName(world, mover),
      direction: directionNames[exit.direction](world),
    });
  const arrives = messages.enter ?? placeSentences.arrives(world, { who: nameOf(world, mover) });

  announce(world, { kind: 'exit', actor: mover }, { others: leaves });
  mustMove(world, mover, { into: beyond.entity, ...exit.arrival });
  announce(world, { kind: 'enter', actor: mover }, { others: arrives });
  lookAround(world, mover);
  if (world.floor.triggers.first[cellOf(world, mover)] !== NONE)
    world.tileEntries.push({ mover, instigator: mover, from });
  return done;
}

/** Sends a creature on the floor to the open tile nearest to a spot. Triggers on that tile fire. */
export function teleport(
  world: CoreWorld,
  creature: Entity,
  to: Destination,
  instigator = creature,
): Outcome {
  if (!isLocation(world, to.into)) throw new RangeError('A teleport must lead to a location.');
  const { x = 0, y = 0 } = to;
  if (!Number.isInteger(x) || !Number.isInteger(y)) throw new RangeError(`${x},${y} is not a tile.`);
  if (!isOnFloor(world, creature)) return refused('gone');
  const arrival = arrivalFor(world, creature, world.locations[to.into]);
  if ('reason' in arrival) return arrival;
  const tile = arrival.grid.nearestOpen(x, y);
  if (!tile) return refused('blocked');

  announce(
    world,
    { kind: 'teleport', actor: creature },
    { others: placeSentences.vanishes(world, { who: theName(world, creature) }) },
  );
  displace(world, creature, { into: arrival.entity, ...tile });
  announce(
    world,
    { kind: 'enter', actor: creature },
    { others: placeSentences.appears(world, { who: nameOf(world, creature) }) },
  );
  landOn(world, { mover: creature, instigator });
  return done;
}

/** Calls `moveOn` on each trigger under something that has just arrived, until one sends it away. */
export function landOn(world: CoreWorld, { mover, instigator, from }: TileEntry): void {
  if (!isOnFloor(world, mover)) return;
  const { order } = world.components.Locate;
  const { into, x, y } = spotOf(world, mover);
  const arrival = order[mover];
  for (const trigger of onTile(world, world.floor.triggers, into, x, y).sort((a, b) => order[a] - order[b])) {
    if (trigger === mover || !isOnFloor(world, trigger)) continue;
    const outcome = callMethod(world, 'moveOn', trigger, mover, instigator);
    if (outcome.kind === 'refused') tell(world, mover, refusalText(world, outcome));
    if (!isOnFloor(world, mover) || order[mover] !== arrival) return;
    if (outcome.kind === 'refused' && from && exists(world, from.into)) {
      displace(world, mover, from);
      return;
    }
  }
}
