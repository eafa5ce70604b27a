import type { Entity, World, WorldView } from '../../core.ts';
import { announce, checkEntities, nameOf, query, removeComponent, tell, valuesOf } from '../../core.ts';
import { alignPanel } from './panel.ts';
import { sentences } from './sentences.ts';

/** The key of a player's party. Undefined if they have none, as in a game without this plugin. */
export function partyOf(world: WorldView, player: Entity): string | undefined {
  checkEntities('partyOf', world, { player });
  const { PartyMember } = world.shipped;
  return PartyMember?.has[player] === 1 ? valuesOf(world, player, PartyMember).party : undefined;
}

/** Those of a player's party who are in this world now, the player among them. With no party, the player alone. */
export function partyMembers(world: WorldView, player: Entity): Entity[] {
  checkEntities('partyMembers', world, { player });
  const { PartyMember } = world.shipped;
  if (PartyMember?.has[player] !== 1) return [player];
  return query(world, [PartyMember]).filter((each) => PartyMember.party[each] === PartyMember.party[player]);
}

export function tellOthers(world: World, member: Entity, text: string): void {
  for (const each of partyMembers(world, member)) if (each !== member) tell(world, each, text);
}

export function leaveParty(world: World, member: Entity, line: string): void {
  tellOthers(world, member, sentences.leaves(world, { who: nameOf(world, member) }));
  removeComponent(world, member, world.shipped.PartyMember);
  alignPanel(world, member);
  announce(world, { kind: 'leaveParty', actor: member }, { actor: line });
}

/** Only those who are playing take up places, so one who comes back may find theirs gone. */
export function checkPlace(world: World, member: Entity): void {
  if (!partyOf(world, member)) return;
  if (partyMembers(world, member).length > world.rules.partySize)
    leaveParty(world, member, sentences.filled(world));
  else alignPanel(world, member);
}
