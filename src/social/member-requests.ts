// What anyone may do in a channel, rank allowing.

import { foldName } from '../protocol/names.ts';
import { loadBanned, saveBan } from '../store/social-tables.ts';
import { type ChannelPolicy, isBelow, rankIn, storedPolicy } from './channel-policy.ts';
import { chatLine } from './channels.ts';
import { type Context, findAccount, store } from './context.ts';
import { done, type Outcome, refused } from './news.ts';
import type { PeerMessage } from './peers.ts';
import type { Player } from './player.ts';
import { personOf } from './presence.ts';
import { unreachable } from './private-messages.ts';

const BAN_MS = 60 * 60 * 1000;
const inNone = refused('not-in-channel', 'You are not in a channel.');

/** A player who is in another channel moves, unless refused. */
export async function joinChannel(context: Context, player: Player, name: string): Promise<Outcome> {
  const { channels, database, directory } = context;
  const owner = (await findAccount(context, name)) ?? directory.named(foldName(name))[0];
  const known = owner && (channels.latest(owner) ?? (await storedPolicy(database, owner)));
  const banned = known ? await loadBanned(database, known.id, context.now()) : [];

  // Nothing waits from here on, so the checks still hold when the player is added.
  const policy = owner && channels.latest(owner, known);
  if (!policy || (owner.guest && !directory.presenceOf(owner)))
    return refused('no-channel', `${name} has no channel.`);
  if (banned.includes(player.id) || context.bans.has(policy.id, player, context.now())) {
    return refused('banned', `You were kicked from ${policy.name}, which bans you for an hour.`);
  }
  const refusal = refuseEntry(context, player, policy);
  if (refusal) return refusal;

  if (player.state === 'online') channels.addMember(player, policy, context.now());
  return done(`You are now in ${policy.name}, ${owner.name}'s channel. Talk with: channel say TEXT`);
}

function refuseEntry(context: Context, player: Player, policy: ChannelPolicy): Outcome | undefined {
  const { name, owner } = policy;
  const rank = rankIn(policy, player);
  if (player.seat?.channel === policy.id) return refused('already-in-channel', `You are already in ${name}.`);
  if (policy.ignores.includes(player.id))
    return refused('ignored', `${owner.name} does not let you into ${name}.`);
  if (isBelow(rank, policy.enter)) return rankTooLow(policy, 'enter');

  const most = context.limits.channelMembers;
  const lowest = context.channels.members(policy)[most - 1];
  if (lowest && (isBelow(rank, 'recruit') || !isBelow(rankIn(policy, lowest), rank))) {
    return refused('channel-full', `${name} is full at ${most} members.`);
  }
  return undefined;
}

export function leaveChannel({ channels }: Context, player: Player): Outcome {
  const policy = channels.policyOf(player);
  if (!policy) return inNone;
  channels.removeMember(player);
  return done(`You leave ${policy.name}.`);
}

export function talkInChannel(
  { channels, directory, peers }: Context,
  player: Player,
  text: string,
): Outcome {
  const policy = channels.policyOf(player);
  if (!policy) return inNone;
  if (isBelow(rankIn(policy, player), policy.talk)) return rankTooLow(policy, 'talk');

  channels.relay(policy.id, player, text);
  const elsewhere = new Set(directory.membersIn(policy.id).map((presence) => presence.address));
  elsewhere.delete(directory.home);
  const message: PeerMessage = { kind: 'talk', channel: policy.id, from: personOf(player), text };
  for (const address of elsewhere) peers.send(message, address);

  const chat = { from: player.name, text, channel: policy.name };
  const warnings = peers.reachable
    ? []
    : ['Other worlds cannot be reached just now, so only this one heard you.'];
  return { ...done(chatLine(chat), ...warnings), chat };
}

export async function kick(context: Context, player: Player, name: string): Promise<Outcome> {
  const { channels, directory, peers } = context;
  const policy = channels.policyOf(player);
  if (!policy) return inNone;
  const rank = rankIn(policy, player);
  if (isBelow(rank, policy.kick)) return rankTooLow(policy, 'kick');

  const key = foldName(name);
  // Guests of two worlds may share a name. The lower is meant: the other may be out of reach.
  const target = channels.members(policy).findLast((presence) => presence.key === key);
  if (!target) return refused('not-a-member', `${name} is not in ${policy.name}.`);
  if (target.id === player.id) return refused('own-name', 'You cannot kick yourself.');
  if (!isBelow(rankIn(policy, target), rank))
    return refused('outranked', 'You can only kick those below your rank.');
  if (target.address !== directory.home && !peers.reachable) return unreachable;

  const untilMs = context.now() + BAN_MS;
  await store(context, [policy.owner, target], saveBan(policy.id, target.id, context.now(), untilMs));
  const message: PeerMessage = { kind: 'kick', channel: policy.id, target: personOf(target), untilMs };
  peers.send(message);
  applyKick(context, message);
  return done(`You kick ${target.name} from ${policy.name} for an hour.`);
}

export function applyKick(
  context: Context,
  { channel, target, untilMs }: PeerMessage & { kind: 'kick' },
): void {
  context.bans.add(channel, target, untilMs);
  const player = context.players.get(target.key);
  if (player?.id === target.id) context.channels.expel(player, channel);
}

function rankTooLow(policy: ChannelPolicy, act: 'enter' | 'talk' | 'kick'): Outcome {
  return refused('rank-too-low', `It takes the rank of ${policy[act]} to ${act} in ${policy.name}.`);
}
