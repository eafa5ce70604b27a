import { commaListOf } from '../world/text/names.ts';
import { splitWord, topicOf, usageOf } from './commands.ts';
import type { Context } from './context.ts';
import { privacySentences } from './list-requests.ts';
import { done, type Outcome, refused } from './news.ts';
import type { Player } from './player.ts';
import { socialSentences } from './sentences.ts';
import { shownOn } from './watchers.ts';

/** Answers a typed line that asks for no change: a bare word shows how things stand, and the rest is misuse. */
export function summarise(context: Context, player: Player, commandLine: string): Outcome {
  const topic = topicOf(commandLine);
  if (['', 'list'].includes(splitWord(commandLine)[1].toLowerCase())) {
    if (topic === 'friend') return done(friendsLine(player));
    if (topic === 'ignore') return done(ignoresLine(player));
    if (topic === 'privacy')
      return done(
        socialSentences.privacy(player.words, {
          mode: player.privacy,
          meaning: privacySentences[player.privacy](player.words),
        }),
      );
    if (topic === 'channel') return done(...channelLines(context, player), usageOf(player.words, topic));
  }
  return refused('usage', usageOf(player.words, topic));
}

function friendsLine(player: Player): string {
  const friends = shownOn(player, 'friends').map(({ person, shownIn }) =>
    shownIn === undefined
      ? socialSentences.friendOffline(player.words, { name: person.name })
      : socialSentences.friendOnline(player.words, { name: person.name, world: shownIn }),
  );
  return friends.length > 0
    ? socialSentences.friends(player.words, { names: commaListOf(player.words, friends) })
    : socialSentences.noFriends(player.words);
}

function ignoresLine(player: Player): string {
  const names = shownOn(player, 'ignores').map(({ person }) => person.name);
  return names.length > 0
    ? socialSentences.ignores(player.words, { names: commaListOf(player.words, names) })
    : socialSentences.noIgnores(player.words);
}

function channelLines(context: Context, player: Player): string[] {
  const view = context.channels.viewOf(player);
  const members = commaListOf(
    player.words,
    view?.members.map(({ name, rank }) => socialSentences.member(player.words, { name, rank })) ?? [],
  );
  const lines = [
    view?.name
      ? socialSentences.inChannel(player.words, { channel: view.name, owner: view.owner ?? '', members })
      : socialSentences.notInChannel(player.words),
  ];
  if (player.owns) {
    const { name, enter, talk, kick } = player.owns;
    lines.push(socialSentences.youOwn(player.words, { channel: name, enter, talk, kick }));
  }
  return lines;
}
