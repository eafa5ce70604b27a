import { setTimeout as delay } from 'node:timers/promises';
import { type Client, ConnectError, connect } from '../../../src/client/index.ts';
import { eventually, password } from './cluster.ts';

/** After this long without an answer, a pair hang up and log in wherever they can. */
const PATIENCE_MS = 5000;
const RETRY_MS = 200;

const anyOf = <Each>(all: readonly Each[]) => all[Math.floor(Math.random() * all.length)];
const someOf = ({ amount }) => 1 + Math.floor((Math.random() * amount) / 2);

/** Pairs of real clients that pick things up, trade them, drop them and hop, whatever happens to the worlds. */
export class Traders {
  readonly done = { trades: 0, drops: 0, hops: 0 };
  mismatches = 0;
  private readonly clients = new Map<string, Client>();
  private readonly running: Promise<void>[];
  private isStopping = false;

  /** The accounts must exist. */
  constructor(
    private readonly worlds: readonly { name: string; url: string }[],
    pairs: readonly string[][],
  ) {
    this.running = pairs.map((names) => this.play(names));
  }

  /** Resolves once there has been more of everything. */
  async carryOn() {
    const before = { ...this.done };
    await eventually(() => {
      if (Object.keys(before).some((deed) => this.done[deed] < before[deed] + 4))
        throw new Error(`The traders are stuck: ${JSON.stringify({ before, now: this.done })}`);
    });
  }

  async stop() {
    this.isStopping = true;
    await Promise.all(this.running);
    for (const client of this.clients.values()) client.close();
  }

  private async play(names: string[]) {
    while (!this.isStopping) {
      const [one, other] = await Promise.all(names.map((name) => this.present(name)));
      if (!one || !other) await delay(RETRY_MS);
      else if (await Promise.race([this.round(one, other), delay(PATIENCE_MS, 'stuck', { ref: false })])) {
        one.close();
        other.close();
      }
    }
  }

  private async present(name: string) {
    const known = this.clients.get(name);
    if (known && known.status !== 'closed') return known;
    try {
      const me = await connect(anyOf(this.worlds).url, { name, password, timeoutMs: PATIENCE_MS });
      me.on('mismatch', () => this.mismatches++);
      this.clients.set(name, me);
      return me;
    } catch (error) {
      if (!(error instanceof ConnectError)) throw error;
    }
  }

  private async round(one: Client, other: Client) {
    const both = (act: (me: Client) => Promise<unknown>) => Promise.all([one, other].map(act));
    const { name } = anyOf(this.worlds);
    await both((me) => this.hop(me, name));
    await both((me) => this.pickUp(me));
    await Promise.all([
      one.command(`trade ${other.session.name}`),
      other.command(`trade ${one.session.name}`),
    ]);
    await both((me) => this.offer(me));
    await both((me) => me.accept());
    const wasConfirming = one.modal?.kind === 'trade-confirm' && one.modal.mine.length > 0;
    const replies = await Promise.all([one.accept(), other.accept()]);
    if (wasConfirming && replies.every(({ ok }) => ok)) this.done.trades++;
    await both((me) => this.drop(me));
  }

  private async hop(me: Client, world: string) {
    if ((await me.hop(world)).ok) this.done.hops++;
    // What is asked during a hop waits for the next world.
    await me.look();
  }

  private async pickUp(me: Client) {
    const pile = anyOf(me.things().filter(({ verbs }) => verbs.includes('get')));
    if (pile) await me.get(pile, someOf(pile));
  }

  private async offer(me: Client) {
    const item = anyOf(me.inventory());
    if (item) await me.offer(item, someOf(item));
  }

  private async drop(me: Client) {
    const item = anyOf(me.inventory());
    if (item && (await me.drop(item, someOf(item))).ok) this.done.drops++;
  }
}
