import type { Request, VerbName } from '../../protocol/requests.ts';
import { splitWord } from '../../social/commands.ts';
import type { WorldListing } from '../../store/persistence.ts';
import type { Service } from '../../verbs/vocabulary.ts';
import type { Sentence, WordSource } from '../../world/text/sentences.ts';
import { serverSentences } from '../sentences.ts';
import { type Goodbye, news } from './messages.ts';

const commands: Readonly<Record<string, { readonly verb: VerbName; readonly help: Sentence }>> = {
  worlds: { verb: 'listWorlds', help: serverSentences.worldsHelp },
  hop: { verb: 'hop', help: serverSentences.hopHelp },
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
export function listing(
  words: WordSource,
  { id, verb }: Request,
  worlds: readonly WorldListing[],
): Uint8Array {
  const shown = verb === 'command' ? worlds : [];
  const lines = shown.map(({ name, players }) => ({
    text: serverSentences.world(words, { world: name, count: players }),
    request: id,
  }));
  return news({ lines, replies: [{ id, reason: 'ok', text: '' }], worlds });
}

export function hopRefusal(
  words: WordSource,
  worlds: readonly WorldListing[] | undefined,
  to: WorldListing | undefined,
  here: string,
  isGuest: boolean,
): Goodbye | undefined {
  if (!worlds) return { reason: 'unavailable', text: serverSentences.cannotHop(words) };
  if (!to) return { reason: 'no-such-world', text: serverSentences.noSuchWorld(words) };
  if (to.name === here) return { reason: 'already-here', text: serverSentences.alreadyThere(words) };
  return isGuest ? { reason: 'guest', text: serverSentences.guestHop(words) } : undefined;
}
