import { foldName } from '../protocol/names.ts';
import { deleteContact, type ListName, saveContact, savePrivacy } from '../store/social-tables.ts';
import { type Context, findAccount, store } from './context.ts';
import { done, type Outcome, refused } from './news.ts';
import type { Entry, Player } from './player.ts';
import { maySee, type Person, personOf } from './presence.ts';
import { socialSentences } from './sentences.ts';
import { isShown, listsOf, shownOn } from './watchers.ts';

export const privacySentences = {
  on: socialSentences.privacyOn,
  friends: socialSentences.privacyFriends,
  off: socialSentences.privacyOff,
};

export function shownEntry(player: Player, name: string): Entry | undefined {
  const key = foldName(name);
  return [...player.entries.values()].find((entry) => entry.person.key === key && isShown(entry));
}

export async function addFriend(context: Context, player: Player, name: string): Promise<Outcome> {
  const refusal = refuseListing(context, player, name, 'friends');
  if (refusal) return refusal;

  const friend =
    (await findAccount(context, name)) ??
    context.directory.named(foldName(name)).find((presence) => presence.guest && maySee(player, presence));
  if (!friend) return refused('unknown-player', socialSentences.unknownPlayer(player.words, { name }));

  await add(context, player, friend, 'friends');
  context.reportPrivacy(player);
  return listsChanged(context, player, socialSentences.friendAdded(player.words, { name: friend.name }));
}

export async function addIgnore(context: Context, player: Player, name: string): Promise<Outcome> {
  const refusal = refuseListing(context, player, name, 'ignores');
  if (refusal) return refusal;

  const account = await findAccount(context, name);
  const [guest] = context.directory.named(foldName(name));
  const person = account ?? guest;
  if (person) await add(context, player, person, 'ignores');
  context.reportIgnores(player);

  // A hidden guest can be ignored too, but the answer must not give away that they are here.
  const shown = shownEntry(player, name);
  const sentence = shown
    ? socialSentences.ignoreAdded(player.words, { name: shown.person.name })
    : socialSentences.guestIgnored(player.words, { name });
  return listsChanged(context, player, sentence);
}

export async function unlist(
  context: Context,
  player: Player,
  name: string,
  list: ListName,
): Promise<Outcome> {
  const key = foldName(name);
  const entries = player.listed(list).filter(({ person }) => person.key === key);
  const shown = entries.find(isShown);
  for (const { person } of entries) {
    await store(context, [player, person], deleteContact(player.id, person.id));
    context.watchers.unlist(player, person);
  }
  if (entries.length > 0 && list === 'ignores') context.reportIgnores(player);
  if (entries.length > 0 && list === 'friends') context.reportPrivacy(player);
  if (shown)
    return listsChanged(
      context,
      player,
      socialSentences[`${list}Removed`](player.words, { name: shown.person.name }),
    );

  if (entries.length > 0) context.announce(player);
  return refused('not-listed', socialSentences[`${list}Lack`](player.words, { name }));
}

export async function setPrivacy(context: Context, player: Player, text: string): Promise<Outcome> {
  const privacy = text.toLowerCase();
  if (privacy !== 'on' && privacy !== 'friends' && privacy !== 'off') {
    return refused('bad-privacy', socialSentences.badPrivacy(player.words));
  }
  await store(context, [player], savePrivacy(player.id, privacy));
  player.privacy = privacy;
  context.reportPrivacy(player);
  return listsChanged(context, player, privacySentences[privacy](player.words));
}

export function listsChanged(context: Context, player: Player, sentence: string): Outcome {
  context.announce(player);
  return { ...done(sentence), lists: listsOf(player) };
}

function refuseListing(context: Context, player: Player, name: string, list: ListName): Outcome | undefined {
  if (foldName(name) === player.key) return refused('own-name', socialSentences.listSelf(player.words));

  const entry = shownEntry(player, name);
  if (entry) {
    const reason = entry.list === list ? 'already-listed' : 'on-other-list';
    return refused(reason, socialSentences[`${entry.list}Have`](player.words, { name: entry.person.name }));
  }

  // Counting hidden guests would give them away, so they have a looser bound.
  const most = context.limits[list];
  if (shownOn(player, list).length >= most || player.listed(list).length >= 2 * most) {
    return refused('list-full', socialSentences[`${list}Full`](player.words, { count: most }));
  }
  return undefined;
}

async function add(context: Context, player: Player, person: Person, list: ListName): Promise<void> {
  const rank = list === 'friends' ? 'friend' : 'guest';
  const row = { contact: person.id, name: person.name, list, rank } as const;
  await store(context, [player, person], saveContact(player.id, row));
  context.watchers.list(player, personOf(person), list, rank);
}
