import type { Request, SocialVerb } from '../protocol/requests.ts';
import type { Service } from '../verbs/vocabulary.ts';

interface Command {
  /** Words in capitals are the player's own. The last of them takes the rest of the line. */
  readonly usage: string;
  readonly verb: SocialVerb;
  readonly fields: readonly ('name' | 'text')[];
  readonly help: string;
}

function command(usage: string, verb: SocialVerb, fields: Command['fields'], help: string): Command {
  return { usage, verb, fields, help };
}

const commands: readonly Command[] = [
  command('pm NAME TEXT', 'privateMessage', ['name', 'text'], 'Send a private message, to any world.'),
  command('friend add NAME', 'addFriend', ['name'], 'Be told when a player comes and goes.'),
  command('friend remove NAME', 'removeFriend', ['name'], 'Take a player off your friend list.'),
  command('ignore add NAME', 'addIgnore', ['name'], 'Hear nothing more from a player.'),
  command('ignore remove NAME', 'removeIgnore', ['name'], 'Hear from them again.'),
  command('privacy MODE', 'setPrivacy', ['text'], 'Choose who sees you online: on, friends or off.'),
  command('channel join OWNER', 'joinChannel', ['name'], "Enter a player's channel."),
  command('channel leave', 'leaveChannel', [], 'Leave the channel that you are in.'),
  command('channel say TEXT', 'talkInChannel', ['text'], 'Talk in it.'),
  command('channel kick NAME', 'kick', ['name'], 'Ban a member of lower rank for an hour.'),
  command('channel name NAME', 'nameChannel', ['text'], 'Open your own channel, or rename it.'),
  command('channel rank NAME RANK', 'setRank', ['name', 'text'], 'Give a friend a rank in it.'),
  command(
    'channel require ACT RANK',
    'requireRank',
    ['name', 'text'],
    'Set the rank to enter, talk or kick.',
  ),
  command('channel close', 'closeChannel', [], 'Close it, which empties it and lifts its bans.'),
];

const help = [
  ...commands.map((each) => `${each.usage} - ${each.help}`),
  'friends - List your friends, and where they are.',
  'ignores - List the players that you ignore.',
  'privacy - Show who sees you online.',
  'channel - Show the channel that you are in, and your own.',
];

export const socialCommands: Service = {
  name: 'social',
  words: [...new Set(help.map((line) => splitWord(line)[0]))],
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

export function usageOf(topic: string): string {
  const usages = commandsOn(topic).map(({ usage }) => usage);
  return `Usage: ${usages.join(' | ')}`;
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
