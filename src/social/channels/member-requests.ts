import { socialSentences } from '../sentences.ts';

// What anyone may do in a channel, rank allowing.

import { foldName } from '../../protocol/names.ts';
import { loadBanned, saveBan } from '../../store/social-tables.ts';
import { type Context, findAccount, store } from '../context.ts';
import { done, type Outcome, refused } from '../news.ts';
import type { PeerMessage } from '../peers.ts';
import type { Player } from '../player.ts';
import { personOf } from '../presence.ts';
import { unreachable } from '../private-messages.ts';
import { type ChannelPolicy, isBelow, rankIn, storedPolicy } from './channel-policy.ts';
import { chatLine } from './channels.ts';

const BAN_MS = 60 * 60 * 1000;

function inNone(player: Player): Outcome {
  return refused('not-in-channel', socialSentences.notInChannel(player.words));
}

/** A player who is in another channel moves, unless refused. */
export async function joinChannel(context: Context, player: Player, name: string): Promise<Outcome> {
  const { channels, database, directory } = context;
  const owner = (await findAccount(context, name)) ?? directory.named(foldName(name))[0];
  const known = owner && (channels.latest(owner) ?? (await storedPolicy(database, owner)));
  const banned = known ? await loadBanned(database, known.id, context.now()) : [];

  // Nothing waits from here on, so the checks still hold when the player is added.
  const policy = owner && channels.latest(owner, known);
  if (!policy || (owner.guest && !directory.presenceOf(owner)))
    return refused('no-channel', socialSentences.noChannel(player.words, { name }));
  if (banned.includes(player.id) || context.bans.has(policy.id, player, context.now())) {
    return refused('banned', socialSentences.banned(player.words, { channel: policy.name }));
  }
  const refusal = refuseEntry(context, player, policy);
  if (refusal) return refusal;

  if (player.state === 'online') channels.addMember(player, policy, context.now());
  return done(socialSentences.joined(player.words, { channel: policy.name, owner: owner.name }));
}

function refuseEntry(context: Context, player: Player, policy: ChannelPolicy): Outcome | undefined {
  const { name, owner } = policy;
  const rank = rankIn(policy, player);
  if (player.seat?.channel === policy.id)
    return refused('already-in-channel', socialSentences.alreadyIn(player.words, { channel: name }));
  if (policy.ignores.includes(player.id))
    return refused('ignored', socialSentences.notLetIn(player.words, { owner: owner.name, channel: name }));
  if (isBelow(rank, policy.enter)) return rankTooLow(player, policy, 'enter');

  const most = context.limits.channelMembers;
  const lowest = context.channels.members(policy)[most - 1];
  if (lowest && (isBelow(rank, 'recruit') || !isBelow(rankIn(policy, lowest), rank))) {
    return refused('channel-full', socialSentences.channelFull(player.words, { channel: name, count: most }));
  }
  return undefined;
}

export function leaveChannel({ channels }: Context, player: Player): Outcome {
  const policy = channels.policyOf(player);
  if (!policy) return inNone(player);
  channels.removeMember(player);
  return done(socialSentences.youLeave(player.words, { channel: policy.name }));
}

export function talkInChannel(
  { channels, directory, peers }: Context,
  player: Player,
  text: string,
): Outcome {
  const policy = channels.policyOf(player);
  if (!policy) return inNone(player);
  if (isBelow(rankIn(policy, player), policy.talk)) return rankTooLow(player, policy, 'talk');

  channels.relay(policy.id, player, text);
  const elsewhere = new Set(directory.membersIn(policy.id).map((presence) => presence.address));
  elsewhere.delete(directory.home);
  const message: PeerMessage = { kind: 'talk', channel: policy.id, from: personOf(player), text };
  for (const address of elsewhere) peers.send(message, address);

  const chat = { from: player.name, text, channel: policy.name };
  const warnings = peers.reachable ? [] : [socialSentences.heardHereOnly(player.words)];
  return { ...done(chatLine(player.words, chat), ...warnings), chat };
}

export async function kick(context: Context, player: Player, name: string): Promise<Outcome> {
  const { channels, directory, peers } = context;
  const policy = channels.policyOf(player);
  if (!policy) return inNone(player);
  const rank = rankIn(policy, player);
  if (isBelow(rank, policy.kick)) return rankTooLow(player, policy, 'kick');

  const key = foldName(name);
  // Guests of two worlds may share a name. The lower is meant: the other may be out of reach.
  const target = channels.members(policy).findLast((presence) => presence.key === key);
  if (!target)
    return refused('not-a-member', socialSentences.notMember(player.words, { name, channel: policy.name }));
  if (target.id === player.id) return refused('own-name', socialSentences.kickSelf(player.words));
  if (!isBelow(rankIn(policy, target), rank))
    return refused('outranked', socialSentences.outranked(player.words));
  if (target.address !== directory.home && !peers.reachable) return unreachable(player);

  const untilMs = context.now() + BAN_MS;
  await store(context, [policy.owner, target], saveBan(policy.id, target.id, context.now(), untilMs));
  const message: PeerMessage = { kind: 'kick', channel: policy.id, target: personOf(target), untilMs };
  peers.send(message);
  applyKick(context, message);
  return done(socialSentences.youKick(player.words, { name: target.name, channel: policy.name }));
}

export function applyKick(
  context: Context,
  { channel, target, untilMs }: PeerMessage & { kind: 'kick' },
): void {
  context.bans.add(channel, target, untilMs);
  const player = context.players.get(target.key);
  if (player?.id === target.id) context.channels.expel(player, channel);
}

function rankTooLow(player: Player, policy: ChannelPolicy, act: 'enter' | 'talk' | 'kick'): Outcome {
  return refused(
    'rank-too-low',
    socialSentences[`${act}NeedsRank`](player.words, { rank: policy[act], channel: policy.name }),
  );
}
