import type { Request, VerbName } from '../../protocol/requests.ts';
import { splitWord } from '../../social/commands.ts';
import type { WorldListing } from '../../store/persistence.ts';
import type { Service } from '../../verbs/vocabulary.ts';
import { type Goodbye, news } from './messages.ts';

const commands: Readonly<Record<string, { readonly verb: VerbName; readonly help: string }>> = {
  worlds: { verb: 'listWorlds', help: 'worlds - List the worlds.' },
  hop: { verb: 'hop', help: 'hop WORLD - Move to another of them.' },
};

export const worldCommands: Service = {
  name: 'worlds',
  words: Object.keys(commands),
  help: Object.values(commands).map(({ help }) => help),
};

/** The request that a typed line stands for. The line must start with one of `worldCommands.words`. */
export function worldRequestFrom(typed: Request): Request {
  const [word, name] = splitWord(typed.text);
  return { ...typed, verb: commands[word.toLowerCase()].verb, name };
}

/** Only someone who typed the request is given lines to read. */
export function listing({ id, verb }: Request, worlds: readonly WorldListing[]): Uint8Array {
  const shown = verb === 'command' ? worlds : [];
  const lines = shown.map(({ name, players }) => ({ text: `${name}: ${players} playing`, request: id }));
  return news({ lines, replies: [{ id, reason: 'ok', text: '' }], worlds });
}

export function hopRefusal(
  worlds: readonly WorldListing[] | undefined,
  to: WorldListing | undefined,
  here: string,
  isGuest: boolean,
): Goodbye | undefined {
  if (!worlds) return { reason: 'unavailable', text: 'You cannot hop just now. Try again soon.' };
  if (!to) return { reason: 'no-such-world', text: 'No world of that name is running. "worlds" lists them.' };
  if (to.name === here) return { reason: 'already-here', text: 'You are in that world.' };
  return isGuest ? { reason: 'guest', text: 'A guest cannot hop: it takes an account.' } : undefined;
}
