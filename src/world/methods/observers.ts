import type { Entity } from '../../ecs/columns.ts';
import type { ReadonlyColumn } from '../../ecs/component.ts';
import type { Labelled } from '../extensions.ts';
import type { World } from '../public-world.ts';
import type { CoreWorld } from '../world.ts';
import { callHandler } from './calls.ts';

export type Observer = (world: World, thing: Entity) => void;

export const observerKinds = ['move', 'change', 'interrupt', 'logout'] as const;

export type ObserverKind = (typeof observerKinds)[number];

/**
 * The core tells these of what it did, once that act is over. By then the thing may be gone. Each is a function
 * for every thing, or functions by component, for only the things that have it.
 *
 * - `move`: it was put somewhere else, left play or was destroyed. A step is no move.
 * - `change`: it was loaded, made, moved or destroyed, or a value that viewers see has changed. It comes once a tick.
 * - `interrupt`: a player turned to something else, was moved or hurt, or lost their connection.
 * - `logout`: a character is about to be saved and leave.
 */
export type Observers = {
  readonly [Kind in ObserverKind]?: Observer | Readonly<Record<string, Observer>>;
};

export interface BoundObserver extends Labelled<Observer> {
  /** Of the component that a thing must have, if any. */
  readonly has: ReadonlyColumn | undefined;
}

export interface Deferred extends Labelled<(world: World) => unknown> {
  /** What it is about. */
  readonly thing: Entity;
}

/** Queues a plugin's code until the core is between two acts, where that code may change anything. */
export function defer(world: CoreWorld, label: string, thing: Entity, run: Deferred['run']): void {
  world.deferred.push({ label, thing, run });
}

/** Returns whether anything observes this thing so. */
export function notify(world: CoreWorld, kind: ObserverKind, thing: Entity): boolean {
  let isObserved = false;
  for (const observer of world.extensions.observers[kind]) {
    if (observer.has?.[thing] === 0) continue;
    deferObserver(world, observer, thing);
    isObserved = true;
  }
  return isObserved;
}

function deferObserver(world: CoreWorld, { label, run }: BoundObserver, thing: Entity): void {
  defer(world, label, thing, (whole) => run(whole, thing));
}

/** Runs what was deferred, and what that defers in turn. */
export function runDeferred(world: CoreWorld): void {
  const { deferred, limits, calls } = world;
  // Counting calls, and not rounds, also stops an observer that causes two for each one.
  const most = deferred.length * limits.chainDepth;
  for (let index = 0; index < deferred.length; index++) {
    const { label, thing, run } = deferred[index];
    if (index === most) {
      calls.onError(label, new RangeError('Observers keep setting each other off (limits.chainDepth).'));
      break;
    }
    callHandler(world, label, thing, () => run(world.public));
  }
  if (deferred.length > 0) deferred.length = 0;
}
