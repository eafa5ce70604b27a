import type { Direction, Entity, Refusal, World, WorldView } from '../../core.ts';
import {
  addFarSide,
  directions,
  exists,
  exitToward,
  isOnFloor,
  locationFor,
  locationOf,
  NONE,
  opposite,
  otherSideOf,
  pilesAt,
  refused,
  removeFarSide,
  setCollider,
  setValues,
  theName,
} from '../../core.ts';
import { sentences } from './sentences.ts';

/** The entity that holds a door's state, given either of its sides. */
export function mainSide(world: WorldView, side: Entity): Entity {
  return (world.components.FarSide.has[side] === 1 && otherSideOf(world, side)) || side;
}

function exitOf(world: WorldView, door: Entity): Direction | undefined {
  return directions[world.components.Door.exit[door] - 1];
}

function addSideBeyond(world: World, door: Entity): Entity {
  const direction = exitOf(world, door);
  const exit = direction && exitToward(world, door, direction);
  const beyond = exit && locationFor(world, door, exit.to);
  if (!beyond) return NONE;

  const here = locationOf(world, door).archetype.key;
  const wayBack = beyond.exits.find((back) => back.direction === opposite(direction) && back.to === here);
  const far = addFarSide(world, door, { into: beyond.entity, ...(wayBack?.from ?? exit.arrival) });
  if (far !== NONE) setValues(world, far, world.components.Door, { exit: opposite(direction) });
  return far;
}

function alignCollider(world: World, side: Entity): void {
  const { Door } = world.components;
  const edge = exitOf(world, side);
  setCollider(world, side, { edge, fills: Door.fills[side] === 1, open: Door.open[side] === 1 });
}

/** Makes collision and the far side agree with a door, whoever changed or placed it. */
export function alignDoor(world: World, side: Entity): void {
  const { Door, Lock, FarSide } = world.components;
  const door = mainSide(world, side);
  if (!exists(world, door) || Door.has[door] === 0 || FarSide.has[door] === 1) return;
  alignCollider(world, door);
  const far = isOnFloor(world, door) ? otherSideOf(world, door) || addSideBeyond(world, door) : NONE;
  if (far === NONE) return;
  setValues(world, far, Door, { open: Door.open[door] === 1 });
  if (Lock.has[door]) setValues(world, far, Lock, { locked: Lock.locked[door] === 1 });
  alignCollider(world, far);
}

/** For a thing that has lost its `Door`. */
export function dismantleDoor(world: World, thing: Entity): void {
  if (!exists(world, thing) || world.components.Door.has[thing] === 1) return;
  setCollider(world, thing, undefined);
  removeFarSide(world, thing);
}

/** A shut door in the room, or on the mover's tile, bars its exit. */
export function refuseShutExit(world: WorldView, mover: Entity, direction: Direction): Refusal | undefined {
  const { Door, Locate } = world.components;
  const isShut = (thing: Entity): boolean => Door.open[thing] === 0 && exitOf(world, thing) === direction;
  const door = pilesAt(world, Locate.parent[mover], Locate.x[mover], Locate.y[mover]).find(isShut);
  return door ? refused('door-closed', sentences.shut(world, { door: theName(world, door) })) : undefined;
}
