import type { Entity, Outcome, World, WorldView } from '../../core.ts';
import {
  announce,
  archetypeOf,
  done,
  isOnFloor,
  locationOf,
  NONE,
  narrate,
  otherSideOf,
  refused,
  setValues,
  sizeOf,
  spotOf,
  startTimer,
  stopTimer,
  theName,
  thingsAt,
} from '../../core.ts';
import { sentences } from './sentences.ts';
import { alignDoor, mainSide } from './sides.ts';

/** How long a door that cannot shut on someone waits to try again. */
const RETRY_MS = 1000;

export function startsOpen(world: WorldView, door: Entity): boolean {
  return archetypeOf(world, door).components.Door?.open === true;
}

function isDoorwayOccupied(world: WorldView, door: Entity): boolean {
  const { Door, Creature } = world.components;
  if (Door.fills[door] === 0 || !isOnFloor(world, door) || !locationOf(world, door).isMap) return false;
  const [{ into, x, y }, { width, height }] = [spotOf(world, door), sizeOf(world, door)];
  return Array.from({ length: width * height }).some((_, tile) =>
    thingsAt(world, into, x + (tile % width), y + Math.floor(tile / width)).some(
      (thing) => Creature.has[thing],
    ),
  );
}

function announceSwing(world: World, side: Entity, open: boolean, actor: Entity): void {
  const door = theName(world, mainSide(world, side));
  const byItself = (open ? sentences.opensItself : sentences.closesItself)(world, { door });
  const others = actor
    ? (open ? sentences.opens : sentences.closes)(world, { who: theName(world, actor), door })
    : byItself;
  const own = (open ? sentences.youOpen : sentences.youClose)(world, { door });
  announce(world, { kind: open ? 'open' : 'close', actor, thing: side }, { actor: own, others });
  narrate(world, otherSideOf(world, side), byItself);
}

/** Changes a door's looks and collision together, and tells both sides. `side` is the one it is worked from. */
export function swingDoor(world: World, side: Entity, open: boolean, actor = NONE): Outcome {
  const { Door } = world.components;
  const door = mainSide(world, side);
  if (Door.open[door] === Number(open)) {
    const already = open ? sentences.alreadyOpen : sentences.alreadyClosed;
    return refused(open ? 'already-open' : 'already-closed', already(world, { door: theName(world, door) }));
  }
  if (!open && isDoorwayOccupied(world, door)) return refused('door-blocked', sentences.inTheWay(world));

  setValues(world, door, Door, { open });
  alignDoor(world, door);
  const [after, jitter] = [Door.reset[door], Door.jitter[door]];
  if (open === startsOpen(world, door) || after + jitter === 0) stopTimer(world, door, Door.due);
  else startTimer(world, door, Door.due, after + (jitter > 0 ? world.random.below(jitter) : 0));
  announceSwing(world, side, open, actor);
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
