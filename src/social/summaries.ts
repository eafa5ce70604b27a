import { splitWord, topicOf, usageOf } from './commands.ts';
import type { Context } from './context.ts';
import { privacySentences } from './list-requests.ts';
import { done, type Outcome, refused } from './news.ts';
import type { Player } from './player.ts';
import { shownOn } from './watchers.ts';

/** Answers a typed line that asks for no change: a bare word shows how things stand, and the rest is misuse. */
export function summarise(context: Context, player: Player, commandLine: string): Outcome {
  const topic = topicOf(commandLine);
  if (['', 'list'].includes(splitWord(commandLine)[1].toLowerCase())) {
    if (topic === 'friend') return done(friendsLine(player));
    if (topic === 'ignore') return done(ignoresLine(player));
    if (topic === 'privacy')
      return done(`Your privacy mode is "${player.privacy}". ${privacySentences[player.privacy]}`);
    if (topic === 'channel') return done(...channelLines(context, player), usageOf(topic));
  }
  return refused('usage', usageOf(topic));
}

function friendsLine(player: Player): string {
  const friends = shownOn(player, 'friends').map(
    ({ person, shownIn }) => `${person.name} (${shownIn === undefined ? 'offline' : `online in ${shownIn}`})`,
  );
  return friends.length > 0 ? `Friends: ${friends.join(', ')}.` : 'Your friend list is empty.';
}

function ignoresLine(player: Player): string {
  const names = shownOn(player, 'ignores').map(({ person }) => person.name);
  return names.length > 0 ? `You are ignoring: ${names.join(', ')}.` : 'Your ignore list is empty.';
}

function channelLines(context: Context, player: Player): string[] {
  const view = context.channels.viewOf(player);
  const members = view?.members.map(({ name, rank }) => `${name} (${rank})`).join(', ');
  const lines = [
    view?.name ? `In ${view.name}, ${view.owner}'s channel: ${members}.` : 'You are not in a channel.',
  ];
  if (player.owns) {
    const { name, enter, talk, kick } = player.owns;
    lines.push(`You own ${name}. The rank to enter is ${enter}, to talk ${talk}, and to kick ${kick}.`);
  }
  return lines;
}
