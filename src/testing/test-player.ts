import type { Target } from '../client/actions.ts';
import { idOf } from '../client/actions.ts';
import { Client } from '../client/client.ts';
import type { Item, PendingReply, Reply, Thing } from '../client/types.ts';

function isCalled({ key, name }: Pick<Thing, 'key' | 'name'>, ref: string): boolean {
  const upper = ref.toUpperCase();
  return key === upper || key.endsWith(`:${upper}`) || name.toUpperCase() === upper;
}

function withContents(items: readonly Item[]): Item[] {
  return items.flatMap((item) => [item, ...withContents(item.contents)]);
}

/** The real client, on a scenario's clock. All that it knows, it has decoded from what it was sent. */
export class TestPlayer extends Client {
  /** Every line that it has been shown, oldest first. */
  readonly lines: string[] = [];
  private linesHeard = 0;

  constructor(
    readonly name: string,
    send: (bytes: Uint8Array) => void,
    private readonly tickUntil: (isDone: () => boolean) => void,
  ) {
    super(send);
    this.on('line', (line) => this.lines.push(line));
  }

  /** Types a command, or takes a request that was just made, and ticks until it is answered. */
  does(action: string | PendingReply): Reply {
    const pending = typeof action === 'string' ? this.command(action) : action;
    this.tickUntil(() => pending.reply !== undefined);
    return pending.reply as Reply;
  }

  /** The lines shown since this was last called. */
  hears(): string[] {
    const fresh = this.lines.slice(this.linesHeard);
    this.linesHeard = this.lines.length;
    return fresh;
  }

  /** What it sees of one record, or by one name, scenery included. */
  seen(ref: string): Thing[] {
    return this.things({ scenery: true })
      .filter((thing) => isCalled(thing, ref))
      .sort((one, other) => one.id - other.id);
  }

  sees(thing: Target | string): boolean {
    if (typeof thing === 'string') return this.seen(thing).length > 0;
    return this.things({ scenery: true }).some(({ id }) => id === idOf(thing));
  }

  /** What it carries of one record, at any depth. */
  carried(ref: string): Item[] {
    return withContents(this.inventory()).filter((item) => isCalled(item, ref));
  }

  /** How many units that is. */
  carrying(ref: string): number {
    return this.carried(ref).reduce((sum, { amount }) => sum + amount, 0);
  }
}
