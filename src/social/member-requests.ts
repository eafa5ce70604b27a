// What anyone may do in a channel, rank allowing.

import { foldName } from '../protocol/names.ts';
import { loadBanned, saveBan } from '../store/social-tables.ts';
import { personOf } from './cards.ts';
import { chatLine } from './channels.ts';
import { type Charter, isBelow, rankIn, storedCharter } from './charter.ts';
import { type Context, findAccount, store } from './context.ts';
import { done, type Outcome, refused } from './news.ts';
import type { Mail } from './peers.ts';
import type { Player } from './player.ts';
import { unreachable } from './post.ts';

const BAN_MS = 60 * 60 * 1000;
const inNone = refused('not-in-channel', 'You are not in a channel.');

/** A player who is in another channel moves, unless refused. */
export async function joinChannel(context: Context, player: Player, name: string): Promise<Outcome> {
  const { channels, database, directory } = context;
  const owner = (await findAccount(context, name)) ?? directory.named(foldName(name))[0];
  const known = owner && (channels.latest(owner) ?? (await storedCharter(database, owner)));
  const banned = known ? await loadBanned(database, known.id, context.now()) : [];

  // Nothing waits from here on, so the checks still hold when the seat is taken.
  const charter = owner && channels.latest(owner, known);
  if (!charter || (owner.guest && !directory.cardOf(owner)))
    return refused('no-channel', `${name} has no channel.`);
  if (banned.includes(player.id) || context.bans.has(charter.id, player, context.now())) {
    return refused('banned', `You were kicked from ${charter.name}, which bans you for an hour.`);
  }
  const refusal = refuseEntry(context, player, charter);
  if (refusal) return refusal;

  if (player.state === 'online') channels.seat(player, charter, context.now());
  return done(`You are now in ${charter.name}, ${owner.name}'s channel. Talk with: channel say TEXT`);
}

function refuseEntry(context: Context, player: Player, charter: Charter): Outcome | undefined {
  const { name, owner } = charter;
  const rank = rankIn(charter, player);
  if (player.seat?.channel === charter.id)
    return refused('already-in-channel', `You are already in ${name}.`);
  if (charter.ignores.includes(player.id))
    return refused('ignored', `${owner.name} does not let you into ${name}.`);
  if (isBelow(rank, charter.enter)) return rankTooLow(charter, 'enter');

  const most = context.limits.channelMembers;
  const lowest = context.channels.members(charter)[most - 1];
  if (lowest && (isBelow(rank, 'recruit') || !isBelow(rankIn(charter, lowest), rank))) {
    return refused('channel-full', `${name} is full at ${most} members.`);
  }
  return undefined;
}

export function leaveChannel({ channels }: Context, player: Player): Outcome {
  const charter = channels.charterOf(player);
  if (!charter) return inNone;
  channels.unseat(player);
  return done(`You leave ${charter.name}.`);
}

export function talkInChannel(
  { channels, directory, peers }: Context,
  player: Player,
  text: string,
): Outcome {
  const charter = channels.charterOf(player);
  if (!charter) return inNone;
  if (isBelow(rankIn(charter, player), charter.talk)) return rankTooLow(charter, 'talk');

  channels.relay(charter.id, player, text);
  const elsewhere = new Set(directory.seatedIn(charter.id).map((card) => card.address));
  elsewhere.delete(directory.home);
  const mail: Mail = { kind: 'talk', channel: charter.id, from: personOf(player), text };
  for (const address of elsewhere) peers.send(mail, address);

  const chat = { from: player.name, text, channel: charter.name };
  const warnings = peers.reachable
    ? []
    : ['Other worlds cannot be reached just now, so only this one heard you.'];
  return { ...done(chatLine(chat), ...warnings), chat };
}

export async function kick(context: Context, player: Player, name: string): Promise<Outcome> {
  const { channels, directory, peers } = context;
  const charter = channels.charterOf(player);
  if (!charter) return inNone;
  const rank = rankIn(charter, player);
  if (isBelow(rank, charter.kick)) return rankTooLow(charter, 'kick');

  const key = foldName(name);
  // Guests of two worlds may share a name. The lower is meant: the other may be out of reach.
  const target = channels.members(charter).findLast((card) => card.key === key);
  if (!target) return refused('not-a-member', `${name} is not in ${charter.name}.`);
  if (target.id === player.id) return refused('own-name', 'You cannot kick yourself.');
  if (!isBelow(rankIn(charter, target), rank))
    return refused('outranked', 'You can only kick those below your rank.');
  if (target.address !== directory.home && !peers.reachable) return unreachable;

  const untilMs = context.now() + BAN_MS;
  await store(context, [charter.owner, target], saveBan(charter.id, target.id, context.now(), untilMs));
  const mail: Mail = { kind: 'kick', channel: charter.id, target: personOf(target), untilMs };
  peers.send(mail);
  applyKick(context, mail);
  return done(`You kick ${target.name} from ${charter.name} for an hour.`);
}

export function applyKick(context: Context, { channel, target, untilMs }: Mail & { kind: 'kick' }): void {
  context.bans.add(channel, target, untilMs);
  const player = context.players.get(target.key);
  if (player?.id === target.id) context.channels.expel(player, channel);
}

function rankTooLow(charter: Charter, act: 'enter' | 'talk' | 'kick'): Outcome {
  return refused('rank-too-low', `It takes the rank of ${charter[act]} to ${act} in ${charter.name}.`);
}
