import { Random } from '../../ecs/random.ts';
import { readClientMessage } from '../../protocol/read-client.ts';
import type { Outlet } from '../../scene/viewers/outlet.ts';
import type { GameRunner } from '../../server/loop/game-runner.ts';
import { Bot } from './bot.ts';
import { Brain } from './brain.ts';
import { Tally } from './tally.ts';

/** Seeded bots in the game's own process, with no sockets. All their work is done between ticks. */
export class Troupe {
  private readonly bots: Bot[] = [];
  private readonly unread: [Bot, Uint8Array][] = [];
  private readonly random = new Random(1);
  private readonly takeable = new Set<number>();
  private readonly tally = new Tally();

  constructor(private readonly runner: GameRunner) {}

  add(): void {
    const { runner, unread } = this;
    const name = `Bot${this.bots.length}`;
    const bot = new Bot(new Brain(this.random, this.takeable), this.tally, (bytes) => {
      const message = readClientMessage(bytes);
      if (message.kind === 'request') runner.submit({ kind: 'request', name, request: message.request });
    });
    const sink = {
      send: (bytes: Uint8Array, start: number, end: number) => unread.push([bot, bytes.subarray(start, end)]),
    };
    const outlet: Outlet = { backlog: 0, deliver: (batch) => batch.sendTo(sink) };
    this.bots.push(bot);
    runner.submit({ kind: 'login', name, guest: true });
    runner.game.views.connect(name, outlet, { world: '', token: '', isResuming: false });
  }

  /** After each tick, while its bytes are still good. */
  play(): void {
    for (const [bot, bytes] of this.unread.splice(0)) bot.receive(bytes);
    for (const bot of this.bots) bot.act();
  }
}
