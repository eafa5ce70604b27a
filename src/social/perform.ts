import type { Request } from '../protocol/requests.ts';
import { isLongerThan, oneLine } from '../protocol/text.ts';
import { speechSentences } from '../world/text/core-sentences/speech.ts';
import { joinChannel, kick, leaveChannel, talkInChannel } from './channels/member-requests.ts';
import { closeChannel, nameChannel, requireRank, setRank } from './channels/owner-requests.ts';
import type { Context } from './context.ts';
import { addFriend, addIgnore, setPrivacy, unlist } from './list-requests.ts';
import { type Outcome, refused } from './news.ts';
import type { Player } from './player.ts';
import { socialSentences } from './sentences.ts';
import { summarise } from './summaries.ts';

const namesPlayer: readonly Request['verb'][] = [
  'addFriend',
  'removeFriend',
  'addIgnore',
  'removeIgnore',
  'privateMessage',
  'joinChannel',
  'setRank',
  'kick',
];

export function perform(context: Context, player: Player, request: Request): Outcome | Promise<Outcome> {
  const { verb } = request;
  const name = oneLine(request.name);
  const text = oneLine(request.text);
  if (name === '' && namesPlayer.includes(verb))
    return refused('no-name', socialSentences.noName(player.words));
  const isChat = verb === 'privateMessage' || verb === 'talkInChannel';
  const refusal = isChat ? refuseChat(context, player, text) : refuseOverRate(context, player);
  if (refusal) return refusal;

  switch (verb) {
    case 'addFriend':
      return addFriend(context, player, name);
    case 'removeFriend':
      return unlist(context, player, name, 'friends');
    case 'addIgnore':
      return addIgnore(context, player, name);
    case 'removeIgnore':
      return unlist(context, player, name, 'ignores');
    case 'setPrivacy':
      return setPrivacy(context, player, text);
    case 'privateMessage':
      return context.privateMessages.send(player, name, text);
    case 'nameChannel':
      return nameChannel(context, player, text);
    case 'closeChannel':
      return closeChannel(context, player);
    case 'setRank':
      return setRank(context, player, name, text);
    case 'requireRank':
      return requireRank(context, player, name, text);
    case 'joinChannel':
      return joinChannel(context, player, name);
    case 'leaveChannel':
      return leaveChannel(context, player);
    case 'talkInChannel':
      return talkInChannel(context, player, text);
    case 'kick':
      return kick(context, player, name);
    default:
      return summarise(context, player, text);
  }
}

function refuseChat({ limits, now }: Context, player: Player, text: string): Outcome | undefined {
  if (player.muted) return refused('muted', player.mutedText ?? speechSentences.muted(player.words));
  if (text === '') return refused('no-text', socialSentences.noText(player.words));
  if (isLongerThan(text, limits.speechCharacters)) {
    return refused('too-long', socialSentences.tooLong(player.words, { count: limits.speechCharacters }));
  }
  if (player.chats.take(now())) return undefined;
  const most = limits.chatsPerTenSeconds;
  return refused('rate-limited', socialSentences.tooManyMessages(player.words, { count: most }));
}

/** Each request that is not chat can cost a write, and a message to everyone who lists the player. */
function refuseOverRate({ limits, now }: Context, player: Player): Outcome | undefined {
  if (player.requests.take(now())) return undefined;
  const most = limits.socialRequestsPerMinute;
  return refused('rate-limited', socialSentences.tooManyRequests(player.words, { count: most }));
}
