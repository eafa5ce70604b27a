import type { Client } from '../../../client/client.ts';
import type { Ask } from '../../../client/requests.ts';
import type { Description, Item, PendingReply, Thing } from '../../../client/types.ts';
import type { Random } from '../../../ecs/random.ts';
import type { VerbName } from '../../../protocol/requests.ts';
import type { Crowd } from './crowd.ts';
import type { Deed } from './deed.ts';

const IDS_REMEMBERED = 32;
const JOINING_WORDS: Partial<Record<VerbName, string>> = { put: 'in', take: 'from', use: 'on' };

interface Particulars {
  readonly other?: Description;
  readonly amount?: number;
  readonly text?: string;
  /** What to count it as, if not its verb. */
  readonly kind?: string;
}

function flat(items: readonly Item[]): Item[] {
  return items.flatMap((item) => [item, ...flat(item.contents)]);
}

/** How a simulated player looks around and makes requests: typed or by id, and now and then by a stale id. */
export class Hands {
  readonly random: Random;
  private readonly oldIds: number[] = [];

  constructor(
    readonly client: Client,
    readonly crowd: Crowd,
    private readonly onDeed: (deed: Deed) => void,
  ) {
    this.random = crowd.random;
  }

  oneIn(count: number): boolean {
    return this.random.below(count) === 0;
  }

  any<Choice>(choices: readonly Choice[]): Choice | undefined {
    return choices.length > 0 ? this.random.pick(choices) : undefined;
  }

  seen(): Thing[] {
    return this.client.things({ scenery: true });
  }

  /** At any depth. */
  carried(): Item[] {
    return flat(this.client.inventory());
  }

  /** The nearer of two, so that less time goes on walking and more on racing for the same things. */
  near(things: readonly Thing[]): Thing | undefined {
    const [one, other] = [this.any(things), this.any(things)];
    if (!one || !other) return undefined;
    const { self } = this.client;
    const gap = ({ x, y }: Thing): number => Math.max(Math.abs(x - self.x), Math.abs(y - self.y));
    return gap(one) <= gap(other) ? one : other;
  }

  /** All of a stack, a part, or a little more than there is. */
  someOf({ amount }: Description): number | undefined {
    return amount === 1 || this.oneIn(3) ? undefined : 1 + this.random.below(amount + 1);
  }

  wordFor({ key, name, traits }: Description): string {
    const aliases = traits.player ? [] : (this.crowd.content.archetypes.get(key)?.aliases ?? []);
    return (this.any(aliases) ?? name.slice(name.lastIndexOf(' ') + 1)).toLowerCase();
  }

  idFor({ id }: Description): number {
    const slot = this.random.below(IDS_REMEMBERED);
    const old = this.oldIds[slot];
    this.oldIds[slot] = id;
    return old !== undefined && this.oneIn(20) ? old : id;
  }

  /** Makes a request, or types the line that means the same. */
  do(kind: string, ask: Ask, line: string): Deed {
    return this.oneIn(3) ? this.type(kind, line) : this.note(kind, JSON.stringify(ask), this.client.ask(ask));
  }

  doTo(verb: VerbName, thing: Description, { other, amount, text, kind = verb }: Particulars = {}): Deed {
    const ask = { verb, thing: this.idFor(thing), other: other && this.idFor(other), amount, text };
    const selector = amount ?? (this.oneIn(8) ? this.any(['all', 'any', 'last', '2nd']) : undefined);
    const words = [
      verb,
      selector,
      this.wordFor(thing),
      other && JOINING_WORDS[verb],
      other && this.wordFor(other),
      text,
    ];
    return this.do(kind, ask, words.filter((word) => word !== undefined).join(' '));
  }

  type(kind: string, line: string): Deed {
    return this.note(kind, `"${line}"`, this.client.command(line));
  }

  note(kind: string, text: string, pending: PendingReply): Deed {
    const { crowd } = this;
    const deed = { kind, text, pending };
    crowd.actions++;
    void pending.then(({ ok }) => ok && crowd.succeeded.set(kind, (crowd.succeeded.get(kind) ?? 0) + 1));
    this.onDeed(deed);
    return deed;
  }
}
