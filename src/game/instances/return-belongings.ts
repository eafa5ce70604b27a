import type { Entity } from '../../ecs/columns.ts';
import { refuseNotOwn, refuseUnkeepable } from '../../types/common/ownership.ts';
import { spill } from '../../world/containment/spill.ts';
import { transfer } from '../../world/containment/transfer.ts';
import { archetypeOf, contentsOf, exists, isAtOrigin } from '../../world/containment/tree.ts';
import { tell } from '../../world/events/events.ts';
import { thingsIn } from '../../world/instances/close.ts';
import { releaseTree } from '../../world/instances/crossing.ts';
import type { CoreInstance } from '../../world/instances/instances.ts';
import { guestOf } from '../../world/instances/left-behind.ts';
import { instanceSentences } from '../../world/text/core-sentences/instances.ts';
import type { CoreWorld } from '../../world/world.ts';
import { sendParcel } from '../parcels/send.ts';

/** Gives whether the thing went, with all that it holds. */
type Send = (thing: Entity) => boolean;

function byParcel(world: CoreWorld, to: string, line: string): Send {
  return (thing) =>
    !refuseNotOwn(world, thing) &&
    !sendParcel(world, { to, line, portions: [{ thing, amount: world.components.Thing.amount[thing] }] });
}

/** No parcel can wait for a guest, so what their pack cannot hold falls at their feet. */
function byHand(world: CoreWorld, guest: Entity, line: string): Send {
  return (thing) => {
    if (!exists(world, guest) || refuseUnkeepable(world, thing)) return false;
    transfer(world, thing, { into: guest });
    if (exists(world, thing) && world.components.Locate.parent[thing] !== guest) spill(world, guest, [thing]);
    tell(world, guest, line);
    return true;
  };
}

/** A bag that cannot go whole, being too full or holding what is not the player's, goes piece by piece. */
function sendBack(world: CoreWorld, thing: Entity, send: Send): void {
  if (send(thing)) return;
  for (const content of contentsOf(world, thing)) sendBack(world, content, send);
  const unsent = contentsOf(world, thing).filter((content) => !isAtOrigin(world, content));
  spill(world, thing, unsent);
  send(thing);
}

/** Gives each player what they put down in an instance that is about to end. */
export function returnBelongings(world: CoreWorld, instance: CoreInstance): void {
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
    const guest = guestOf(world, owner);
    releaseTree(world, thing);
    sendBack(world, thing, guest === undefined ? byParcel(world, owner, line) : byHand(world, guest, line));
  }
}
