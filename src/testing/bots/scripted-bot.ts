import { Client } from '../../client/client.ts';
import type { Farewell } from '../../client/types.ts';
import { Failure } from '../../problems/failure.ts';
import type { RandomPlayer } from '../simulator/players/random-player.ts';
import { restTicksFor } from './bot.ts';
import type { BotScript } from './bot-script.ts';
import type { BotStats } from './bot-stats.ts';

/** A bot that plays behaviours. They look at the scene, so it runs the whole client. */
export class ScriptedBot {
  /** 0 until the bot is welcomed. */
  tickMs = 0;
  farewell: Farewell | undefined;
  private readonly client: Client;
  private readonly player: RandomPlayer;
  private restTicks = 0;
  private ticksToRest = 0;

  constructor(
    name: string,
    script: BotScript,
    private readonly stats: BotStats,
    transmit: (bytes: Uint8Array) => void,
  ) {
    const client = new Client((bytes) => {
      stats.sentBytes += bytes.length;
      transmit(bytes.slice());
    });
    this.client = client;
    this.player = script.playerFor(name, client);
    client.on('welcome', ({ tickMs, messagesPerSecond }) => {
      this.tickMs = Math.max(1, tickMs);
      this.restTicks = restTicksFor(messagesPerSecond, this.tickMs);
    });
    client.on('tick', (tick) => {
      stats.tick = Math.max(stats.tick, tick);
    });
    client.on('mismatch', () => stats.mismatches++);
    for (const ending of ['close', 'disconnect'] as const)
      client.on(ending, ({ reason, text }: Farewell) => {
        this.farewell ??= { reason, text };
      });
  }

  /** Once a tick. */
  act(): void {
    if (this.ticksToRest-- > 0) return;
    const { requests } = this.stats;
    try {
      this.player.act();
    } catch (error) {
      throw new Failure(`The bots' script threw: ${(error as Error)?.stack ?? error}`);
    }
    this.ticksToRest = (this.stats.requests - requests) * (this.restTicks + 1) - 1;
  }

  receive(bytes: Uint8Array): void {
    this.stats.receivedBytes += bytes.length;
    this.client.receive(bytes);
  }
}
