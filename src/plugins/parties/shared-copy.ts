import type { Entity, WorldView } from '../../core.ts';
import { instanceOf } from '../../core.ts';
import { partyMembers } from './members.ts';

/** A party only ever uses a member's own copy, so none is orphaned by a break-up, and forming again opens no more. */
export function sharedCopyOf(
  world: WorldView,
  player: Entity,
  { zone, kept }: { readonly zone: string; readonly kept: boolean },
): string | Entity | undefined {
  const { founder } = world.shipped.PartyMember;
  const { id } = world.components.Thing;
  const members = partyMembers(world, player).sort(
    (one, other) => founder[other] - founder[one] || id[one] - id[other],
  );
  // Accepting an invitation must not open a player's house to the others.
  if (kept) return members.find((member) => founder[member] === 1);
  const occupied = members
    .map((member) => instanceOf(world, member))
    .find((instance) => instance?.zone === zone && !instance.kept && instance.key !== '');
  return occupied?.key ?? members[0];
}
