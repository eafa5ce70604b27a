import type { Entity } from '../../ecs/columns.ts';
import { assert } from '../../problems/failure.ts';
import { LARGEST_STACK } from '../../problems/limits.ts';
import { ALTERED } from '../changes.ts';
import { touch } from '../history/touch.ts';
import { managed } from '../managed.ts';
import type { CoreWorld } from '../world.ts';

/** Units are made and used up by the rules. Or they exist already, and pass between the world and its store. */
export type Cause = 'rules' | 'store';

/** Units by archetype, in play or not. Only `addUnits` and `removeUnits` write it. */
export interface Ledger {
  /** What the world should hold. The conservation check counts the things, and compares. */
  readonly present: Map<number, number>;
  /** Made less used up, since the last save, which empties it. */
  readonly made: Map<number, number>;
}

export function isAmount(amount: number): boolean {
  return Number.isInteger(amount) && amount >= 1 && amount <= LARGEST_STACK;
}

function changeAmount(world: CoreWorld, thing: Entity, by: number): void {
  const { amount } = world.components.Thing;
  const next = amount[thing] + by;
  assert(next >= 0 && next <= LARGEST_STACK, 'A stack would be out of range.');
  managed(world).Thing.amount.set(thing, next);
  world.changes.mark(thing, ALTERED);
}

function book(world: CoreWorld, thing: Entity, units: number, cause: Cause): void {
  const { present, made } = world.ledger;
  const archetype = world.components.Thing.archetype[thing];
  if (cause === 'rules') touch(world, thing);
  changeAmount(world, thing, units);
  present.set(archetype, (present.get(archetype) ?? 0) + units);
  if (cause === 'rules') made.set(archetype, (made.get(archetype) ?? 0) + units);
}

/** The one way for units to enter the world. */
export function addUnits(world: CoreWorld, thing: Entity, units: number, cause: Cause): void {
  book(world, thing, units, cause);
}

/** The one way for units to leave it. */
export function removeUnits(world: CoreWorld, thing: Entity, units: number, cause: Cause): void {
  book(world, thing, -units, cause);
}

/** Between two stacks of one archetype, so no total changes. */
export function shiftUnits(world: CoreWorld, from: Entity, to: Entity, units: number): void {
  touch(world, from);
  touch(world, to);
  changeAmount(world, from, -units);
  changeAmount(world, to, units);
}
