import { directions, opposite } from '../content/directions.ts';
import { type Entity, NONE } from '../ecs/columns.ts';
import { ALTERED } from './changes.ts';
import { createBare, destroy } from './create.ts';
import { announce, narrate } from './events.ts';
import { exitToward } from './exits.ts';
import { onTile } from './floor.ts';
import { mustMove } from './move.ts';
import { subject, theName } from './names.ts';
import { alignObstacle, sizeOf } from './obstacles.ts';
import { done, type Outcome, refused } from './outcome.ts';
import { startTimer, stopTimer, withJitter } from './timers.ts';
import { archetypeOf, isOnFloor } from './tree.ts';
import { setValues } from './values.ts';
import type { World, WorldView } from './world.ts';

/** How long a door that cannot shut on someone waits to try again. */
const RETRY_MS = 1000;

/** The entity that holds a door's state, given either of its sides. */
export function mainSide(world: World, side: Entity): Entity {
  return world.components.FarSide.has[side] === 1 ? (world.otherSide.get(side) ?? side) : side;
}

export function startsOpen(world: WorldView, door: Entity): boolean {
  return archetypeOf(world, door).components.Door?.open === true;
}

function addFarSide(world: World, door: Entity): Entity {
  const { Door, FarSide, Thing } = world.components;
  const direction = directions[Door.exit[door] - 1];
  const exit = direction && exitToward(world, door, direction);
  const beyond = exit && world.locationsByKey.get(exit.to);
  if (!beyond || !world.entities.hasRoomFor(1)) return NONE;

  const here = archetypeOf(world, world.components.Locate.parent[door]).key;
  const wayBack = beyond.exits.find((back) => back.direction === opposite(direction) && back.to === here);
  const far = createBare(world, Thing.archetype[door]);
  setValues(world, far, FarSide);
  setValues(world, far, Door, { exit: opposite(direction) });
  mustMove(world, far, { into: beyond.entity, ...(wayBack?.from ?? exit.arrival) });
  world.otherSide.set(door, far).set(far, door);
  return far;
}

/** Makes collision and the far side agree with a door, whoever changed, placed or removed it. */
export function alignDoor(world: World, side: Entity): void {
  const { Door, Lock, FarSide } = world.components;
  const door = mainSide(world, side);
  if (FarSide.has[door] === 1) return;
  const isStanding = isOnFloor(world, door) && Door.has[door] === 1;
  const far = world.otherSide.get(door) ?? (isStanding ? addFarSide(world, door) : NONE);
  alignObstacle(world, door);
  if (far === NONE) return;

  if (isStanding && isOnFloor(world, far)) {
    setValues(world, far, Door, { open: Door.open[door] === 1 });
    if (Lock.has[door]) setValues(world, far, Lock, { locked: Lock.locked[door] === 1 });
    alignObstacle(world, far);
  } else {
    world.otherSide.delete(door);
    world.otherSide.delete(far);
    if (isOnFloor(world, far)) destroy(world, far);
  }
}

function isDoorwayOccupied(world: WorldView, door: Entity): boolean {
  const { Locate, Door } = world.components;
  const location = Locate.parent[door];
  if (Door.fills[door] === 0 || !isOnFloor(world, door) || !world.locations[location].map) return false;
  const { width, height } = sizeOf(world, door);
  return Array.from({ length: width * height }).some((_, tile) => {
    const [x, y] = [Locate.x[door] + (tile % width), Locate.y[door] + Math.floor(tile / width)];
    return [world.floor.players, world.floor.npcs].some(
      (lists) => onTile(world, lists, location, x, y).length > 0,
    );
  });
}

/** Changes a door's looks and collision together, and tells both sides. `side` is the one it is worked from. */
export function swingDoor(world: World, side: Entity, open: boolean, actor = NONE): Outcome {
  const { Door } = world.components;
  const door = mainSide(world, side);
  const [kind, state] = open ? (['open', 'open'] as const) : (['close', 'closed'] as const);
  if (Door.open[door] === Number(open))
    return refused(`already-${state}`, `${subject(world, door)} is already ${state}.`);
  if (!open && isDoorwayOccupied(world, door)) return refused('door-blocked', 'Someone is in the way.');

  Door.open[door] = Number(open);
  world.changes.mark(door, ALTERED);
  alignDoor(world, door);
  if (open === startsOpen(world, door) || Door.reset[door] + Door.jitter[door] === 0)
    stopTimer(world, door, Door.due);
  else startTimer(world, door, Door.due, withJitter(world, Door.reset[door], Door.jitter[door]));

  const name = theName(world, door);
  const byItself = `${subject(world, door)} ${kind}s.`;
  const others = actor ? `${subject(world, actor)} ${kind}s ${name}.` : byItself;
  announce(world, { kind, actor, thing: side }, { actor: `You ${kind} ${name}.`, others });
  narrate(world, world.otherSide.get(side) ?? NONE, byItself);
  return done;
}

/** Its delay has passed untouched: it goes back to how it started, lock and all. */
export function returnDoor(world: World, door: Entity): void {
  const { Door, Lock } = world.components;
  const outcome = swingDoor(world, door, startsOpen(world, door));
  if (outcome.kind === 'refused' && outcome.reason === 'door-blocked')
    startTimer(world, door, Door.due, RETRY_MS);
  else if (archetypeOf(world, door).components.Lock?.locked) setValues(world, door, Lock, { locked: true });
}
