import type { Request, SocialVerb } from '../protocol/requests.ts';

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

export const socialHelp: readonly string[] = [
  ...commands.map(({ usage, help }) => `${usage} - ${help}`),
  'friends, ignores, privacy, channel - Show each as it stands.',
];

const FIRST_WORD = /^\s*(pm|friends?|ignores?|privacy|channel)(?!\S)/i;

/**
 * The request that a typed line stands for, or undefined if the line is the world's business.
 * A line that only asks how things stand, or is incomplete, stays a `command`, and is still the service's to answer.
 */
export function socialRequestFrom(commandLine: string): Partial<Request> | undefined {
  const topic = topicOf(commandLine);
  if (topic === undefined) return undefined;
  const rest = splitWord(commandLine)[1];
  for (const each of commandsOn(topic)) {
    const request = match(each, rest);
    if (request) return request;
  }
  return { verb: 'command', text: commandLine };
}

/** The first word, in the singular. */
export function topicOf(commandLine: string): string | undefined {
  return FIRST_WORD.exec(commandLine)?.[1]?.toLowerCase().replace(/s$/, '');
}

export function usageOf(topic: string | undefined): string {
  const usages = commandsOn(topic ?? '').map(({ usage }) => usage);
  return `Usage: ${usages.join(' | ')}`;
}

function commandsOn(topic: string): Command[] {
  return commands.filter(({ usage }) => usage.startsWith(topic));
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
