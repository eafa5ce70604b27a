import type { Entity, Outcome, Refusal, World, WorldView } from '../../core.ts';
import {
  announce,
  done,
  isIgnoring,
  NONE,
  nameOf,
  refused,
  removeComponent,
  setValues,
  spendSpeech,
  tell,
} from '../../core.ts';
import { partyMembers, partyOf, tellOthers } from './members.ts';
import { alignPanel } from './panel.ts';
import { sentences } from './sentences.ts';

function refuseJoining(world: WorldView, host: Entity, invited: Entity): Refusal | undefined {
  const count = world.rules.partySize;
  if (partyOf(world, invited))
    return refused('in-party', sentences.taken(world, { who: nameOf(world, invited) }));
  return partyMembers(world, host).length >= count
    ? refused('party-full', sentences.full(world, { count }))
    : undefined;
}

/** None once they have left the world. */
function hostOf(world: WorldView, invited: Entity): Entity {
  return world.entities.find(world.shipped.PartyInvitation.from[invited]);
}

export function endInvitation(world: World, invited: Entity): void {
  removeComponent(world, invited, world.shipped.PartyInvitation);
  alignPanel(world, invited);
}

export function invite(world: World, host: Entity, name: string): Outcome {
  const invited = world.players.named(name)?.entity ?? NONE;
  if (invited === NONE || invited === host) return refused('not-found', sentences.nobody(world));
  const whom = nameOf(world, invited);
  // A second invitation must not replace the one that they are about to accept.
  if (hostOf(world, invited) !== NONE) return refused('busy', sentences.asked(world, { who: whom }));
  const outcome = refuseJoining(world, host, invited) ?? spendSpeech(world, host, name);
  if (outcome.kind === 'refused') return outcome;

  tell(world, host, sentences.youInvite(world, { whom }));
  // Someone who is ignored is told what anyone would be.
  if (isIgnoring(world, invited, host)) return done;
  const from = world.components.Thing.id[host];
  setValues(world, invited, world.shipped.PartyInvitation, { from, ends: world.rules.partyInvitationMs });
  alignPanel(world, invited);
  tell(world, invited, sentences.invites(world, { who: nameOf(world, host) }));
  return done;
}

function newKey(world: World, host: Entity): string {
  return `party ${nameOf(world, host)} ${world.tick} ${world.random.below(2 ** 30)}`;
}

export function accept(world: World, invited: Entity): Outcome {
  const host = hostOf(world, invited);
  endInvitation(world, invited);
  if (host === NONE) return refused('not-invited', sentences.uninvited(world));
  const refusal = refuseJoining(world, host, invited);
  if (refusal) return refusal;

  const { PartyMember } = world.shipped;
  if (!partyOf(world, host))
    setValues(world, host, PartyMember, { party: newKey(world, host), founder: true });
  setValues(world, invited, PartyMember, { party: partyOf(world, host), founder: false });
  for (const member of [host, invited]) alignPanel(world, member);
  const actor = sentences.youJoin(world, { whom: nameOf(world, host) });
  announce(world, { kind: 'joinParty', actor: invited, target: host }, { actor });
  tellOthers(world, invited, sentences.joins(world, { who: nameOf(world, invited) }));
  return done;
}

export function decline(world: World, invited: Entity): Outcome {
  const host = hostOf(world, invited);
  endInvitation(world, invited);
  if (host === NONE) return refused('not-invited', sentences.uninvited(world));
  tell(world, invited, sentences.youDecline(world));
  tell(world, host, sentences.declines(world, { who: nameOf(world, invited) }));
  return done;
}
