import { commaListOf } from '../../world/text/names.ts';
import { socialSentences } from '../sentences.ts';

// What an owner may do to their own channel, whether or not they are in it.

import { randomUUID } from 'node:crypto';
import { friendRanks, ranksBetween } from '../../protocol/social.ts';
import { isLongerThan } from '../../protocol/text.ts';
import { type ChannelSettings, deleteChannel, saveChannel, saveContact } from '../../store/social-tables.ts';
import { type Context, store } from '../context.ts';
import { listsChanged, shownEntry } from '../list-requests.ts';
import { done, type Outcome, refused } from '../news.ts';
import type { Player } from '../player.ts';

const LONGEST_NAME = 12;

function ownsNone(owner: Player): Outcome {
  return refused('no-channel', socialSentences.ownNone(owner.words));
}

export async function nameChannel(context: Context, owner: Player, name: string): Promise<Outcome> {
  // A bracket could end the tag in "[channel] speaker: text" early, and so put words in another's mouth.
  if (name === '' || isLongerThan(name, LONGEST_NAME) || /[[\]]/.test(name)) {
    return refused('bad-channel-name', socialSentences.badChannelName(owner.words, { count: LONGEST_NAME }));
  }
  const settings = owner.owns ?? { id: randomUUID(), enter: 'guest', talk: 'guest', kick: 'corporal' };
  await configure(context, owner, { ...settings, name });
  return done(socialSentences.named(owner.words, { channel: name, owner: owner.name }));
}

export async function closeChannel(context: Context, owner: Player): Promise<Outcome> {
  if (!owner.owns) return ownsNone(owner);
  await store(context, [owner], deleteChannel(owner.owns, owner.id));
  owner.owns = undefined;
  context.announce(owner);
  return done(socialSentences.youClose(owner.words));
}

export async function setRank(context: Context, owner: Player, name: string, text: string): Promise<Outcome> {
  if (!owner.owns) return ownsNone(owner);
  const rank = friendRanks.find((each) => each === text.toLowerCase());
  if (!rank)
    return refused(
      'bad-rank',
      socialSentences.friendRanks(owner.words, { ranks: commaListOf(owner.words, friendRanks) }),
    );
  const entry = shownEntry(owner, name);
  if (entry?.list !== 'friends')
    return refused('not-a-friend', socialSentences.friendsLack(owner.words, { name }));

  const { person } = entry;
  const row = { contact: person.id, name: person.name, list: entry.list, rank };
  await store(context, [owner, person], saveContact(owner.id, row));
  entry.rank = rank;
  return listsChanged(context, owner, socialSentences.ranked(owner.words, { name: person.name, rank }));
}

export async function requireRank(
  context: Context,
  owner: Player,
  name: string,
  text: string,
): Promise<Outcome> {
  if (!owner.owns) return ownsNone(owner);
  const act = name.toLowerCase();
  if (act !== 'enter' && act !== 'talk' && act !== 'kick') {
    return refused('bad-requirement', socialSentences.badRequirement(owner.words));
  }
  const allowed = ranksBetween(act === 'kick' ? 'corporal' : 'guest', 'owner');
  const rank = allowed.find((each) => each === text.toLowerCase());
  if (!rank)
    return refused(
      'bad-rank',
      socialSentences[`${act}Ranks`](owner.words, { ranks: commaListOf(owner.words, allowed) }),
    );

  await configure(context, owner, { ...owner.owns, [act]: rank });
  return done(socialSentences[`${act}RankSet`](owner.words, { rank }));
}

async function configure(context: Context, owner: Player, settings: ChannelSettings): Promise<void> {
  await store(context, [owner], saveChannel(owner.id, settings));
  owner.owns = settings;
  context.announce(owner);
}
