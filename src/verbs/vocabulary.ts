import type { Archetype } from '../content/archetype.ts';
import type { Entity } from '../ecs/columns.ts';
import type { RequestSchema } from '../ecs/schema.ts';
import { closest } from '../problems/problems.ts';
import type { Request } from '../protocol/requests.ts';
import { worldVerbs } from '../protocol/requests.ts';
import { oneLine } from '../protocol/text.ts';
import { isOnFloor } from '../world/containment/tree.ts';
import { ActorEffects } from '../world/methods/actor-effects.ts';
import type { Refusal } from '../world/methods/outcome.ts';
import { refused } from '../world/methods/outcome.ts';
import { hasRole } from '../world/players.ts';
import { commandSentences } from '../world/text/core-sentences/commands.ts';
import type { Sentence } from '../world/text/sentences.ts';
import { isAmount } from '../world/units/units.ts';
import type { CoreWorld, VerbRegistry } from '../world/world.ts';
import { compileRequest, compileVerb } from './compile-verb.ts';
import { coreVerbs } from './core/index.ts';
import { Menus } from './menus.ts';
import { performInPlace } from './perform-in-place.ts';
import { workingFixtures } from './use-on.ts';
import type { Act, Phrase, Step, Verb, VerbContext } from './verb.ts';
import { isRefusal } from './verb.ts';
import type { RequestHandler, VerbDefinition } from './verb-definition.ts';
import { reachOf, vetoKeyOf, wordsOf } from './verb-definition.ts';

/** A request as far as it can be understood with no look at the world. */
export type Order =
  | { readonly kind: 'act'; readonly act: Act }
  | { readonly kind: 'phrase'; readonly verb: Verb; readonly phrase: Phrase };

/** Commands that are answered outside the world. They give way to any verb that has one of their words. */
export interface Service {
  readonly name: string;
  readonly words: readonly string[];
  readonly help: readonly (string | Sentence)[];
}

/** What one plugin, or the game, adds. */
export interface VerbSource {
  readonly verbs: readonly VerbDefinition<never>[];
  readonly requests: Readonly<Record<string, RequestHandler<never> | undefined>>;
  labelOf(part: string): string;
}

const WIRE_VERBS: readonly string[] = worldVerbs;

function firstWordOf(line: string): string {
  return /\S*/.exec(line.trimStart())?.[0].normalize('NFC').toLowerCase() ?? '';
}

/** The one registry of a game's verbs. Help, routing, menus and the requests that clients are told of come from it. */
export class Vocabulary implements VerbRegistry {
  readonly requests: RequestSchema[];
  private readonly byName = new Map<string, Verb>(Object.entries(coreVerbs));
  /** Those that a client asks for with a `Custom` request. */
  private readonly byRequest = new Map<string, Verb>();
  private readonly byWord = new Map<string, Verb>();
  /** Each verb that still has a word, in the order of HELP. */
  private readonly typeable: readonly Verb[];
  private readonly menus: Menus;

  /** Of sources that give one name or word, the later wins. */
  constructor(
    private readonly world: CoreWorld,
    sources: readonly VerbSource[],
    private readonly services: readonly Service[] = [],
  ) {
    this.byName.set('use', workingFixtures(coreVerbs.use, this.byRequest));
    const all = [...this.byName.values(), ...sources.flatMap((source) => this.add(source))];
    const kept = all.filter((verb) => [...this.byName.values(), ...this.byRequest.values()].includes(verb));
    for (const verb of kept) for (const word of verb.words) this.byWord.set(word, verb);
    this.typeable = kept.filter((verb) => verb.words.some((word) => this.byWord.get(word) === verb));
    this.requests = [...this.byRequest.values()].flatMap(({ schema }) => schema ?? []);
    this.menus = new Menus(
      world,
      this.byName,
      this.requests.filter(({ name }) => !WIRE_VERBS.includes(name)),
    );
  }

  has(name: string): boolean {
    return this.byName.has(name);
  }

  /** Undefined only for an act that `interpret` did not give. */
  verbOf(act: Act): Verb {
    return (act.verb === 'custom' ? this.byRequest.get(act.name) : this.byName.get(act.verb)) as Verb;
  }

  /** The name of the service that answers a typed line, or nothing if the world does. */
  serviceFor(line: string): string | undefined {
    const word = firstWordOf(line);
    return this.byWord.has(word) ? undefined : this.services.find(({ words }) => words.includes(word))?.name;
  }

  helpFor(actor: Entity): string[] {
    const own = this.typeable.filter((verb) => verb.usage !== '' && this.mayUse(actor, verb));
    const others = this.services
      .flatMap(({ help }) => help)
      .filter((line) => !this.byWord.has(firstWordOf(typeof line === 'string' ? line : line.template)));
    return [...own.map(({ usage }) => usage), ...others].map((line) =>
      typeof line === 'string' ? line : line(this.world),
    );
  }

  /** The verbs that are worth a place in the menu of a record's things, the likeliest first. */
  menuFor(record: Archetype): string[] {
    return this.menus.of(record);
  }

  mayUse(actor: Entity, { role }: Verb): boolean {
    return role === undefined || hasRole(this.world, actor, role);
  }

  interpret(request: Request, actor: Entity): Order | Refusal {
    if (request.verb === 'command') return this.interpretLine(request.text, actor);
    const verb = this.verbOf(request);
    if (!verb && request.verb === 'custom')
      return refused('bad-request', commandSentences.noSuchRequest(this.world));
    if (!verb) return refused('bad-request', commandSentences.notAnswered(this.world));
    if (!this.mayUse(actor, verb)) return refused('forbidden');
    const { amount } = request;
    // A quiet verb moves nothing, so it may be given none of a thing, as to take back an offer.
    const isFine = amount === undefined || isAmount(amount) || (amount === 0 && verb.isQuiet);
    return isFine ? { kind: 'act', act: request } : refused('bad-amount');
  }

  interpretLine(typed: string, actor: Entity): Order | Refusal {
    const line = oneLine(typed).normalize('NFC');
    const [first, ...rest] = (/^\d+( \S+=|$)/.test(line) ? `choose ${line}` : line).split(/\s+/);
    const word = first.toLowerCase();
    const verb = this.byWord.get(word);
    if (!verb) return this.unknownCommand(word, actor);
    if (!this.mayUse(actor, verb)) return refused('forbidden');
    return {
      kind: 'phrase',
      verb,
      phrase: { word, words: rest.map((each) => each.toUpperCase()), text: rest.join(' ') },
    };
  }

  /** For a thing that is no player. It does not walk up to things: on a map, what is out of reach is left alone. */
  runLine(actor: Entity, line: string): void {
    const { world } = this;
    const order = this.interpretLine(line, actor);
    if (isRefusal(order)) return;
    const context = { world, actor, effects: new ActorEffects(world, actor) };
    for (const step of stepsOf(context, order)) {
      if (!isRefusal(step) && isOnFloor(world, actor))
        performInPlace(world, this.verbOf(step), context, step);
    }
  }

  private unknownCommand(word: string, actor: Entity): Refusal {
    const usable = (): string[] =>
      [...this.byWord].flatMap(([each, verb]) => (this.mayUse(actor, verb) ? [each] : []));
    const command = word.length > 2 && word.length < 20 ? closest(word, usable()) : undefined;
    const { unknown, misspelt } = commandSentences;
    return refused('unknown-command', command ? misspelt(this.world, { command }) : unknown(this.world));
  }

  private add({ verbs, requests, labelOf }: VerbSource): Verb[] {
    const parseAs = (context: VerbContext, name: string, phrase: Phrase): Step[] =>
      (this.byName.get(name) as Verb).parse(context, phrase);
    const defined = verbs.map((definition) => {
      const verb = compileVerb(definition, labelOf(`verbs.${definition.name}`), parseAs);
      this.byName.set(definition.name, verb);
      if (verb.schema && !WIRE_VERBS.includes(definition.name)) this.byRequest.set(definition.name, verb);
      return verb;
    });
    const schemas = this.world.content.schemas.requests.filter(({ name }) => Object.hasOwn(requests, name));
    const requested = schemas.map((schema) => {
      const verb = compileRequest(schema, labelOf(`requests.${schema.name}`), requests[schema.name]);
      this.byRequest.set(schema.name, verb);
      return verb;
    });
    return [...defined, ...requested];
  }
}

/** The acts of an order, with its words matched against what the actor can see now. */
export function stepsOf(context: VerbContext, order: Order): Step[] {
  return order.kind === 'act' ? [order.act] : order.verb.parse(context, order.phrase);
}

/** What zones may name, before there is a world: the words that start commands, and the keys of vetoes. */
export function zoneWordsOf(definitions: readonly VerbDefinition<never>[]): {
  commandWords: string[];
  vetoKeys: string[];
} {
  const core = Object.values(coreVerbs);
  return {
    commandWords: [...core.flatMap(({ words }) => words), ...definitions.flatMap(wordsOf)].map((word) =>
      word.toUpperCase(),
    ),
    vetoKeys: [...core.flatMap(({ vetoes = [] }) => vetoes), ...definitions.filter(reachOf).map(vetoKeyOf)],
  };
}
