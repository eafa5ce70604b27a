import type { Direction } from '../../content/directions.ts';
import type { Entity } from '../../ecs/columns.ts';
import type { WorldView } from '../public-world.ts';
import type { CoreView } from '../world.ts';
import { reportSlip } from './calls.ts';
import type { MethodArguments, MethodName } from './methods.ts';
import type { Refusal } from './outcome.ts';
import { refused } from './outcome.ts';

/** What the core asks before it acts, beside the methods. A plugin may add questions of its own. */
export interface GuardArguments {
  /** May it take an exit that way? */
  exit: [mover: Entity, direction: Direction];
  /** May it be picked up? */
  carry: [thing: Entity];
  /** Is it its holder's own, to count, spend, junk or hand over? */
  own: [thing: Entity];
  /** May the actor see and change what it holds? With `NONE`: may anybody? `memo` lasts for one listing of a pack. */
  reachInto: [holder: Entity, actor: Entity, memo?: Map<unknown, boolean>];
  /** May the player log out or hop? */
  logout: [character: Entity];
  /** May a character whose connection dropped leave, now that it has lingered this much longer than it must? */
  timeOut: [character: Entity, overdueMs: number];
}

export const coreGuardNames = ['exit', 'carry', 'own', 'reachInto', 'logout', 'timeOut'];

export type GuardName = keyof GuardArguments | Exclude<MethodName, 'describe'>;

export type ArgumentsOfGuard<Name extends GuardName> = Name extends keyof GuardArguments
  ? GuardArguments[Name]
  : Name extends MethodName
    ? [thing: Entity, ...rest: MethodArguments[Name]]
    : never;

/** A guard only reads the world. The first refusal stands, and the method is not called. */
export type Guards = {
  readonly [Name in GuardName]?: (world: WorldView, ...given: ArgumentsOfGuard<Name>) => Refusal | undefined;
};

export type AnyGuard = (world: WorldView, ...given: unknown[]) => Refusal | undefined;

/** A guard that throws refuses. Some are asked of each thing in a pack, so this allocates nothing. */
export function askGuards<Name extends GuardName>(
  world: CoreView,
  name: Name,
  ...given: ArgumentsOfGuard<Name>
): Refusal | undefined;
export function askGuards(
  world: CoreView,
  name: string,
  first?: unknown,
  second?: unknown,
  third?: unknown,
  fourth?: unknown,
): Refusal | undefined {
  const guards = world.extensions.guards.get(name);
  if (!guards) return undefined;
  const { tracer } = world.calls;
  for (const { label, run } of guards) {
    tracer?.enter(label, first as Entity);
    try {
      const refusal = run(world.public, first, second, third, fourth);
      if (refusal) return world.calls.boundary.checkedRefusal(world.calls, label, refusal);
    } catch (error) {
      reportSlip(world.calls, label, error);
      return refused('error');
    } finally {
      tracer?.leave();
    }
  }
  return undefined;
}
