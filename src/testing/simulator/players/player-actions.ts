import type { Client } from '../../../client/client.ts';
import type { Ask } from '../../../client/requests.ts';
import type { Item, PendingReply, Thing } from '../../../client/types.ts';
import type { Archetype } from '../../../content/archetype.ts';
import type { Random } from '../../../ecs/random.ts';
import type {
  ActOptions,
  Behaviour,
  SeenThing,
  SeenWindow,
  SentRequest,
  SimulatedPlayer,
  Steps,
} from '../../../game/definition/simulated-player.ts';
import type { Values } from '../../../protocol/layouts.ts';
import { type VerbName, worldVerbs } from '../../../protocol/requests.ts';
import type { Population } from './population.ts';

const IDS_REMEMBERED = 32;
const JOINING_WORDS: Readonly<Record<string, string>> = { put: 'in', take: 'from', use: 'on' };

type CoreBehaviour = Parameters<SimulatedPlayer['play']>[0];

function offering<Seen extends SeenThing>(things: Seen[], verb: string | undefined): Seen[] {
  return verb === undefined ? things : things.filter(({ verbs }) => verbs.includes(verb));
}

function flat(items: readonly Item[]): Item[] {
  return items.flatMap((item) => [item, ...flat(item.contents)]);
}

/** How a simulated player looks around and makes requests: typed or by id, and now and then by a stale id. */
export class PlayerActions implements SimulatedPlayer {
  readonly random: Random;
  private readonly oldIds: number[] = [];

  constructor(
    readonly client: Client,
    readonly population: Population,
    private readonly onRequest: (request: SentRequest) => void,
    private readonly behaviours: Readonly<Record<CoreBehaviour, (player: PlayerActions) => Steps>>,
  ) {
    this.random = population.random;
  }

  get self(): Thing {
    return this.client.self;
  }

  get window(): SeenWindow | undefined {
    return this.client.modal;
  }

  recordOf({ key }: SeenThing): Archetype | undefined {
    return this.population.content.archetypes.get(key);
  }

  play(behaviour: CoreBehaviour): Steps {
    return this.behaviours[behaviour](this);
  }

  prompt(other: SeenThing, play: Behaviour['play']): void {
    this.population.prompts.set(other.id, play);
  }

  oneIn(count: number): boolean {
    return this.random.below(count) === 0;
  }

  any<Choice>(choices: readonly Choice[]): Choice | undefined {
    return choices.length > 0 ? this.random.pick(choices) : undefined;
  }

  seen(verb?: string): Thing[] {
    return offering(this.client.things({ scenery: true }), verb);
  }

  /** At any depth. */
  carried(verb?: string): Item[] {
    return offering(flat(this.client.inventory()), verb);
  }

  /** The nearer of two, so that less time goes on walking and more on racing for the same things. */
  near<Seen extends SeenThing>(things: readonly Seen[]): Seen | undefined {
    const [one, other] = [this.any(things), this.any(things)];
    if (!one || !other) return undefined;
    const { self } = this.client;
    const gap = ({ x = self.x, y = self.y }: Seen): number =>
      Math.max(Math.abs(x - self.x), Math.abs(y - self.y));
    return gap(one) <= gap(other) ? one : other;
  }

  /** All of a stack, a part, or a little more than there is. */
  someOf({ amount }: SeenThing): number | undefined {
    return amount === 1 || this.oneIn(3) ? undefined : 1 + this.random.below(amount + 1);
  }

  wordFor(thing: SeenThing): string {
    const { key, name } = thing;
    const aliases = key === this.self.key ? [] : (this.recordOf(thing)?.aliases ?? []);
    return (this.any(aliases) ?? name.slice(name.lastIndexOf(' ') + 1)).toLowerCase();
  }

  idFor({ id }: SeenThing): number {
    const slot = this.random.below(IDS_REMEMBERED);
    const old = this.oldIds[slot];
    this.oldIds[slot] = id;
    return old !== undefined && this.oneIn(20) ? old : id;
  }

  /** Makes a request, or types the line that means the same. */
  do(kind: string, ask: Ask, line: string): SentRequest {
    return this.oneIn(3) ? this.type(kind, line) : this.note(kind, JSON.stringify(ask), this.client.ask(ask));
  }

  doTo(verb: string, thing: SeenThing, { other, amount, text, kind = verb }: ActOptions = {}): SentRequest {
    const selector = amount ?? (this.oneIn(8) ? this.any(['all', 'any', 'last', '2nd']) : undefined);
    const words = [
      verb,
      selector,
      this.wordFor(thing),
      other && JOINING_WORDS[verb],
      other && this.wordFor(other),
      text,
    ];
    const line = words.filter((word) => word !== undefined).join(' ');
    if (worldVerbs.includes(verb as never)) {
      const ids = { thing: this.idFor(thing), other: other && this.idFor(other) };
      return this.do(kind, { verb: verb as VerbName, ...ids, amount, text }, line);
    }
    // A request by name carries only its thing.
    const needsWords = other !== undefined || amount !== undefined || text !== undefined;
    if (needsWords || this.oneIn(3)) return this.type(kind, line);
    return this.note(kind, line, this.client.request(verb, {}, this.idFor(thing)));
  }

  request(name: string, values: Readonly<Values> = {}, target?: SeenThing): SentRequest {
    return this.note(
      name,
      `${name} ${JSON.stringify(values)}`,
      this.client.request(name, values, target?.id),
    );
  }

  choose(option: number): SentRequest {
    return this.do('choose', { verb: 'choose', option, page: this.window?.page }, `${option + 1}`);
  }

  accept(word: string): SentRequest {
    return this.do(word, { verb: 'accept', page: this.window?.page }, word);
  }

  dismiss(): SentRequest {
    return this.do('dismiss', { verb: 'dismiss' }, this.random.pick(['dismiss', 'decline']));
  }

  type(kind: string, line: string): SentRequest {
    return this.note(kind, `"${line}"`, this.client.command(line));
  }

  note(kind: string, text: string, pending: PendingReply): SentRequest {
    const { population } = this;
    const request = { kind, text, pending };
    population.actions++;
    void pending.then(
      ({ ok }) => ok && population.succeeded.set(kind, (population.succeeded.get(kind) ?? 0) + 1),
    );
    this.onRequest(request);
    return request;
  }
}
