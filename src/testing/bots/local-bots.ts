import { Random } from '../../ecs/random.ts';
import { readClientMessage } from '../../protocol/read-client.ts';
import type { Outlet } from '../../scene/viewers/outlet.ts';
import type { GameRunner } from '../../server/loop/game-runner.ts';
import { Bot } from './bot.ts';
import { BotPolicy } from './bot-policy.ts';
import { BotStats } from './bot-stats.ts';

/** Seeded bots in the game's own process, with no sockets. All their work is done between ticks. */
export class LocalBots {
  private readonly bots: Bot[] = [];
  private readonly unread: [Bot, Uint8Array][] = [];
  private readonly random = new Random(1);
  private readonly takeable = new Set<number>();
  private readonly stats = new BotStats();

  constructor(private readonly runner: GameRunner) {}

  add(): void {
    const { runner, unread } = this;
    const name = `Bot${this.bots.length}`;
    const bot = new Bot(new BotPolicy(this.random, this.takeable), this.stats, (bytes) => {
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

  /** Call it after each tick, before the next tick reuses the message buffers. */
  play(): void {
    for (const [bot, bytes] of this.unread.splice(0)) bot.receive(bytes);
    for (const bot of this.bots) bot.act();
  }
}
