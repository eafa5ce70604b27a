import type { Request, SocialVerb } from '../protocol/requests.ts';
import type { Service } from '../verbs/vocabulary.ts';
import type { Sentence, Words } from '../world/text/sentences.ts';
import { socialHelp, socialSentences } from './sentences.ts';

interface Command {
  /** Words in capitals are the player's own. The last of them takes the rest of the line. */
  readonly usage: string;
  readonly verb: SocialVerb;
  readonly fields: readonly ('name' | 'text')[];
}

function command(usage: string, verb: SocialVerb, fields: Command['fields']): Command {
  return { usage, verb, fields };
}

const commands: readonly Command[] = [
  command('pm NAME TEXT', 'privateMessage', ['name', 'text']),
  command('friend add NAME', 'addFriend', ['name']),
  command('friend remove NAME', 'removeFriend', ['name']),
  command('ignore add NAME', 'addIgnore', ['name']),
  command('ignore remove NAME', 'removeIgnore', ['name']),
  command('privacy MODE', 'setPrivacy', ['text']),
  command('channel join OWNER', 'joinChannel', ['name']),
  command('channel leave', 'leaveChannel', []),
  command('channel say TEXT', 'talkInChannel', ['text']),
  command('channel kick NAME', 'kick', ['name']),
  command('channel name NAME', 'nameChannel', ['text']),
  command('channel rank NAME RANK', 'setRank', ['name', 'text']),
  command('channel require ACT RANK', 'requireRank', ['name', 'text']),
  command('channel close', 'closeChannel', []),
];

const help = Object.values(socialHelp);

const usages: Readonly<Record<string, Sentence>> = {
  pm: socialSentences.pmUsage,
  friend: socialSentences.friendUsage,
  ignore: socialSentences.ignoreUsage,
  privacy: socialSentences.privacyUsage,
  channel: socialSentences.channelUsage,
};

export const socialCommands: Service = {
  name: 'social',
  words: [...new Set(help.map(({ template }) => splitWord(template)[0]))],
  help,
};

/** The request that a typed line stands for. A line that is incomplete, or only asks how things stand, stays a `command`. */
export function socialRequestFrom(commandLine: string): Partial<Request> {
  const rest = splitWord(commandLine)[1];
  for (const each of commandsOn(topicOf(commandLine))) {
    const request = match(each, rest);
    if (request) return request;
  }
  return { verb: 'command', text: commandLine };
}

/** The first word, in the singular. */
export function topicOf(commandLine: string): string {
  return splitWord(commandLine)[0].toLowerCase().replace(/s$/, '');
}

export function usageOf(words: Words, topic: string): string {
  return Object.hasOwn(usages, topic) ? usages[topic](words) : '';
}

function commandsOn(topic: string): Command[] {
  return commands.filter(({ usage }) => topicOf(usage) === topic);
}

function match({ usage, verb, fields }: Command, typed: string): Partial<Request> | undefined {
  let rest = typed;
  const subcommand = usage.split(' ')[1] ?? '';
  if (subcommand === subcommand.toLowerCase()) {
    const [word, after] = splitWord(rest);
    if (word.toLowerCase() !== subcommand) return undefined;
    rest = after;
  }
  const values = fields.length === 2 ? splitWord(rest) : [rest];
  // "channel close the door" is more likely talk than an order.
  if (fields.length === 0 ? rest !== '' : values.includes('')) return undefined;
  return { verb, ...Object.fromEntries(fields.map((field, index) => [field, values[index]])) };
}

export function splitWord(text: string): [word: string, rest: string] {
  const trimmed = text.trim();
  const end = trimmed.search(/\s|$/);
  return [trimmed.slice(0, end), trimmed.slice(end).trimStart()];
}
