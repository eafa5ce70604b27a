// What an owner may do to their own channel, whether or not they are in it.

import { randomUUID } from 'node:crypto';
import { friendRanks, ranksBetween } from '../protocol/social.ts';
import { isLongerThan } from '../protocol/text.ts';
import { type ChannelSettings, deleteChannel, saveChannel, saveContact } from '../store/social-tables.ts';
import { type Context, store } from './context.ts';
import { listsChanged, shownEntry } from './list-requests.ts';
import { done, type Outcome, refused } from './news.ts';
import type { Player } from './player.ts';

const LONGEST_NAME = 12;
const ownsNone = refused('no-channel', 'You have no channel. Open one with: channel name NAME');

export async function nameChannel(context: Context, owner: Player, name: string): Promise<Outcome> {
  // A bracket could end the tag in "[channel] speaker: text" early, and so put words in another's mouth.
  if (name === '' || isLongerThan(name, LONGEST_NAME) || /[[\]]/.test(name)) {
    return refused(
      'bad-channel-name',
      `A channel's name has 1 to ${LONGEST_NAME} characters, and no [ or ].`,
    );
  }
  const settings = owner.owns ?? { id: randomUUID(), enter: 'guest', talk: 'guest', kick: 'corporal' };
  await configure(context, owner, { ...settings, name });
  return done(`Your channel is called ${name}. Players enter it with: channel join ${owner.name}`);
}

export async function closeChannel(context: Context, owner: Player): Promise<Outcome> {
  if (!owner.owns) return ownsNone;
  await store(context, [owner], deleteChannel(owner.owns, owner.id));
  owner.owns = undefined;
  context.announce(owner);
  return done('You close your channel.');
}

export async function setRank(context: Context, owner: Player, name: string, text: string): Promise<Outcome> {
  if (!owner.owns) return ownsNone;
  const allowed = friendRanks;
  const rank = allowed.find((each) => each === text.toLowerCase());
  if (!rank) return refused('bad-rank', `A friend's rank is one of: ${allowed.join(', ')}.`);
  const entry = shownEntry(owner, name);
  if (entry?.list !== 'friends') return refused('not-a-friend', `${name} is not on your friend list.`);

  const { person } = entry;
  const row = { contact: person.id, name: person.name, list: entry.list, rank };
  await store(context, [owner, person], saveContact(owner.id, row));
  entry.rank = rank;
  return listsChanged(context, owner, `${person.name} now has the rank of ${rank} in your channel.`);
}

export async function requireRank(
  context: Context,
  owner: Player,
  name: string,
  text: string,
): Promise<Outcome> {
  if (!owner.owns) return ownsNone;
  const act = name.toLowerCase();
  if (act !== 'enter' && act !== 'talk' && act !== 'kick') {
    return refused('bad-requirement', 'A rank can be required to: enter, talk, kick.');
  }
  const allowed = ranksBetween(act === 'kick' ? 'corporal' : 'guest', 'owner');
  const rank = allowed.find((each) => each === text.toLowerCase());
  if (!rank) return refused('bad-rank', `The rank to ${act} is one of: ${allowed.join(', ')}.`);

  await configure(context, owner, { ...owner.owns, [act]: rank });
  return done(`It now takes the rank of ${rank} to ${act} in your channel.`);
}

async function configure(context: Context, owner: Player, settings: ChannelSettings): Promise<void> {
  await store(context, [owner], saveChannel(owner.id, settings));
  owner.owns = settings;
  context.announce(owner);
}
