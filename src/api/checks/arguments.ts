import type { Entity } from '../../ecs/columns.ts';
import type { AnyComponent } from '../../ecs/component.ts';
import { describeValue } from '../../problems/describe-value.ts';
import { LONGEST_TEXT } from '../../problems/limits.ts';
import type { Destination } from '../../world/containment/move-checks.ts';
import { isLocation, isOnFloor } from '../../world/containment/tree.ts';
import type { WorldView } from '../../world/public-world.ts';
import { coreOf } from '../../world/public-world.ts';

// No compiler need have seen a game, so each public function starts with these. They allocate only to throw.
// `call` is the function's name, and `name` the argument's, both as in docs/api.md.

export function badArgument(call: string, name: string, expected: string, value: unknown): never {
  throw new TypeError(`${call}: ${name} must be ${expected}, not ${describeValue(value)}.`);
}

export function checkWorld(call: string, world: WorldView): void {
  if (!coreOf(world)) badArgument(call, 'world', 'the world', world);
}

/** Checks the world too. `NONE` and what has been destroyed pass, as play can cause both. */
export function checkEntity(call: string, world: WorldView, name: string, value: unknown): void {
  checkWorld(call, world);
  const isEntity =
    Number.isInteger(value) && (value as Entity) >= 0 && (value as Entity) <= world.limits.entities;
  if (!isEntity) badArgument(call, name, 'an entity', value);
}

export function checkText(call: string, name: string, value: unknown): void {
  if (typeof value !== 'string') badArgument(call, name, 'a string', value);
}

/** A ref, a code or anything else that a text field could hold. */
export function checkName(call: string, name: string, value: unknown): void {
  if (typeof value !== 'string' || value.length > LONGEST_TEXT)
    badArgument(call, name, `a string of at most ${LONGEST_TEXT} characters`, value);
}

/** Infinity passes. */
export function checkNumber(call: string, name: string, value: unknown): void {
  if (typeof value !== 'number' || Number.isNaN(value)) badArgument(call, name, 'a number', value);
}

export function checkInteger(call: string, name: string, value: unknown): void {
  if (!Number.isInteger(value)) badArgument(call, name, 'a whole number', value);
}

export function checkFunction(call: string, name: string, value: unknown): void {
  if (typeof value !== 'function') badArgument(call, name, 'a function', value);
}

export function checkObject(call: string, name: string, value: unknown, expected = 'an object'): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    badArgument(call, name, expected, value);
}

/** Gives the engine's own component, as a game has only a copy of a managed one. */
export function checkedComponent<Given extends AnyComponent>(
  call: string,
  world: WorldView,
  name: string,
  value: Given,
): Given {
  const own = coreOf(world).entities.ownComponent(value);
  return (own as Given | undefined) ?? badArgument(call, name, 'a component from world.components', value);
}

/** Copies it, so that nothing but the place gets through. */
export function checkedDestination(call: string, world: WorldView, destination: Destination): Destination {
  checkObject(call, 'destination', destination, '{ into, x?, y? }');
  const { into, x = 0, y = 0, force } = destination;
  checkEntity(call, world, 'destination.into', into);
  checkInteger(call, 'destination.x', x);
  checkInteger(call, 'destination.y', y);
  // Deeper than this, limits are what keeps trees shallow enough to walk.
  const core = coreOf(world);
  return { into, x, y, force: force === true && (isLocation(core, into) || isOnFloor(core, into)) };
}

/** For what reads a thing's record, which it has until the end of the tick in which it is destroyed. */
export function checkThing(call: string, world: WorldView, name: string, thing: Entity): void {
  checkEntity(call, world, name, thing);
  if (coreOf(world).components.Thing.archetype[thing] === 0)
    badArgument(call, name, 'a thing of this tick', thing);
}

export function checkedList<Item>(call: string, name: string, value: readonly Item[]): readonly Item[] {
  if (!Array.isArray(value)) badArgument(call, name, 'an array', value);
  return value;
}
