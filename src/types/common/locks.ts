import type { Entity } from '../../ecs/columns.ts';
import { alignDoor, mainSide } from '../../things/doors.ts';
import { clause } from '../../things/grammar.ts';
import { subject, theName } from '../../things/names.ts';
import { done, type Outcome, type Refusal, refused } from '../../things/outcome.ts';
import { hasKeyTo, isLockedTo } from '../../things/reach.ts';
import { setValues } from '../../things/values.ts';
import type { World, WorldView } from '../../things/world.ts';
import { announceAct } from './wording.ts';

export function refuseLocked(world: WorldView, actor: Entity, lock: Entity): Refusal | undefined {
  return isLockedTo(world, actor, lock)
    ? refused('locked', `${clause(subject(world, lock), 'is')} locked.`)
    : undefined;
}

export function turnLock(world: World, side: Entity, actor: Entity, kind: 'lock' | 'unlock'): Outcome {
  const { Lock, Door } = world.components;
  const [lock, locked] = [mainSide(world, side), kind === 'lock'];
  if (!Lock.has[lock]) return refused('no-lock', `${clause(subject(world, lock), 'has')} no lock.`);
  if (Lock.locked[lock] === Number(locked)) {
    return refused(`already-${kind}ed`, `${clause(subject(world, lock), 'is')} already ${kind}ed.`);
  }
  if (locked && Door.open[lock]) return refused('already-open', `Close ${theName(world, lock)} first.`);
  if (!hasKeyTo(world, actor, lock))
    return refused('no-key', `You don't have the key to ${theName(world, lock)}.`);

  setValues(world, lock, Lock, { locked });
  if (Door.has[lock]) alignDoor(world, lock);
  announceAct(world, { kind, actor, thing: side }, theName(world, lock));
  return done;
}
