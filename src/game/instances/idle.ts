import type { Entity } from '../../ecs/columns.ts';
import { refuseNotOwn } from '../../types/common/ownership.ts';
import { archetypeOf, contentsOf, exists } from '../../world/containment/tree.ts';
import { endInstance, evict, sendBorrowedHome, thingsIn } from '../../world/instances/close.ts';
import { releaseTree } from '../../world/instances/crossing.ts';
import { type CoreInstance, instanceOf } from '../../world/instances/instances.ts';
import { instanceSentences } from '../../world/text/core-sentences/instances.ts';
import type { CoreWorld } from '../../world/world.ts';
import { sendParcel } from '../parcels/send.ts';
import { putToSleep } from './sleep.ts';

/** A bag that cannot go whole, being too full or holding what is not the player's, goes piece by piece. */
function sendBack(world: CoreWorld, thing: Entity, to: string, line: string): void {
  const isSent = (): boolean =>
    !refuseNotOwn(world, thing) &&
    !sendParcel(world, { to, line, portions: [{ thing, amount: world.components.Thing.amount[thing] }] });
  if (isSent()) return;
  for (const content of contentsOf(world, thing)) sendBack(world, content, to, line);
  isSent();
}

function returnLeftBehind(world: CoreWorld, instance: CoreInstance): void {
  const { LeftBehind } = world.shipped;
  // Innermost first, since one player may have put something into another's bag.
  const left = thingsIn(world, instance)
    .filter((thing) => LeftBehind.has[thing] === 1)
    .reverse();
  if (left.length === 0) return;
  const line = instanceSentences.returned(world, { place: archetypeOf(world, instance.entrance.into).name });
  for (const thing of left) {
    if (!exists(world, thing)) continue;
    const owner = world.texts.read(LeftBehind.by[thing]);
    releaseTree(world, thing);
    sendBack(world, thing, owner, line);
  }
}

/** An instance has stood empty for long enough, or was closed. A kept one that was not closed falls asleep. */
export function idleIsOver(world: CoreWorld, location: Entity): void {
  const instance = instanceOf(world, location);
  if (!instance || (instance.players > 0 && !instance.isClosed)) return;
  const isEnding = instance.isClosed || !instance.kept;
  evict(world, instance);
  if (isEnding) returnLeftBehind(world, instance);
  sendBorrowedHome(world, instance);
  if (isEnding) endInstance(world, instance);
  else putToSleep(world, instance);
}
