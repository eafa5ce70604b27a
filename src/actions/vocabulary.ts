import type { Schemas } from '../ecs/schema.ts';
import { didYouMean } from '../problems/problems.ts';
import type { Request, VerbName, WorldVerb } from '../protocol/requests.ts';
import { oneLine } from '../protocol/text.ts';
import { done, type Refusal, refused } from '../things/outcome.ts';
import { isAmount } from '../things/units.ts';
import { actOf, type Phrase, type Step, type Verb, type VerbContext } from './verb.ts';
import { put, take } from './verbs/containers.ts';
import { custom, usageOf } from './verbs/custom.ts';
import { buy, drop, get, sell } from './verbs/floor.ts';
import {
  attack,
  close,
  hold,
  junk,
  lock,
  open,
  read,
  remove,
  unlock,
  use,
  wear,
  wield,
} from './verbs/handling.ts';
import { logout } from './verbs/logout.ts';
import { examine, inventory, look, who } from './verbs/looking.ts';
import { accept, choose, dismiss, offer, trade } from './verbs/modals.ts';
import { go, walk } from './verbs/moving.ts';
import { say, shout, talk, tell, whisper } from './verbs/speaking.ts';

// biome-ignore format: one line for each family, in the order that HELP lists them
const engineVerbs = {
  look, examine, inventory, go, walk,
  get, drop, put, take, junk, read, use,
  open, close, lock, unlock, hold, wear, wield, remove,
  attack, say, tell, whisper, shout,
  talk, choose, dismiss, trade, offer, accept,
  who, logout, custom,
} satisfies Record<Exclude<WorldVerb, 'command' | 'help'>, Verb>;

/** Words that are only typed. Each becomes acts of the verbs above. */
const typedVerbs = [buy, sell];

/** A request as far as it can be understood with no look at the world. */
export type Order =
  | { readonly kind: 'act'; readonly act: Request }
  | { readonly kind: 'phrase'; readonly verb: Verb; readonly phrase: Phrase };

function helpVerb(lines: readonly string[]): Verb {
  return {
    words: ['help', 'commands', '?'],
    usage: '',
    isQuiet: true,
    parse: (_context, { text }) => [actOf('help', { text })],
    perform({ effects }, { text }) {
      const found = lines.filter((line) => line.includes(text.toLowerCase()));
      if (found.length === 0)
        return refused('not-found', 'There is no help on that. Type "help" for every command.');
      effects.tell(found.join('\n'));
      return done;
    },
  };
}

/** The verbs of one game, and the words that start them. */
export class Vocabulary {
  private readonly byName: Partial<Record<VerbName, Verb>>;
  private readonly byWord = new Map<string, Verb>();

  /** `otherHelp` describes commands that are answered outside the world. A game's words win over the engine's. */
  constructor({ requests }: Schemas, otherHelp: readonly string[]) {
    const typeable = requests.filter(({ commands }) => commands.length > 0);
    const usages = [...Object.values(engineVerbs), ...typedVerbs].map(({ usage }) => usage);
    const help = helpVerb([...usages, ...typeable.map(usageOf), ...otherHelp].filter(Boolean));
    this.byName = { ...engineVerbs, help };
    for (const verb of [...Object.values(this.byName), ...typedVerbs])
      for (const word of verb.words) this.byWord.set(word, verb);
    for (const word of typeable.flatMap(({ commands }) => commands))
      this.byWord.set(word.toLowerCase(), custom);
  }

  verbOf(act: Request): Verb {
    return this.byName[act.verb] as Verb;
  }

  interpret(request: Request): Order | Refusal {
    if (request.verb === 'command') return this.interpretLine(request.text);
    if (!this.byName[request.verb]) return refused('bad-request', 'This world does not answer that request.');
    const { amount } = request;
    const isFine = amount === undefined || isAmount(amount) || (amount === 0 && request.verb === 'offer');
    return isFine ? { kind: 'act', act: request } : refused('bad-amount');
  }

  interpretLine(typed: string): Order | Refusal {
    const line = oneLine(typed).normalize('NFC');
    const [first, ...rest] = (/^\d+$/.test(line) ? `choose ${line}` : line).split(/\s+/);
    const word = first.toLowerCase();
    const verb = this.byWord.get(word);
    if (verb)
      return {
        kind: 'phrase',
        verb,
        phrase: { word, words: rest.map((each) => each.toUpperCase()), text: rest.join(' ') },
      };
    const advice =
      word.length > 2 && word.length < 20 ? didYouMean(word, [...this.byWord.keys()]) : undefined;
    return refused('unknown-command', `That is not a command. ${advice ?? 'Type "help" for a list.'}`);
  }
}

/** The acts of an order, with its words matched against what the actor can see now. */
export function stepsOf(context: VerbContext, order: Order): Step[] {
  return order.kind === 'act' ? [order.act] : order.verb.parse(context, order.phrase);
}
