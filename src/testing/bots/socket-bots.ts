import { randomInt } from 'node:crypto';
import type { Socket } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { WebSocket } from 'ws';
import type { Farewell } from '../../client/types.ts';
import { Random } from '../../ecs/random.ts';
import { writeHello } from '../../protocol/write-client.ts';
import { Bot } from './bot.ts';
import { BotPolicy } from './bot-policy.ts';
import { BotScript, type Script } from './bot-script.ts';
import { BotStats } from './bot-stats.ts';
import { ScriptedBot } from './scripted-bot.ts';

const TURN_MS = 10;
const LOGIN_MS = 30_000;

export interface Crowd {
  readonly url: string;
  /** The address that they connect from. */
  readonly localAddress?: string;
  /** In place of the usual one. */
  newPolicy?(random: Random): BotPolicy;
  /** In place of any policy. */
  readonly script?: Script;
}

/** Bots on real sockets. Their turns are spread over the tick, as people's are. */
export class SocketBots {
  readonly stats = new BotStats();
  /** How many never got in, and how many were dropped after they had, by reason. */
  readonly refused = new Map<string, number>();
  readonly dropped = new Map<string, number>();
  readonly script: BotScript | undefined;
  firstRefusal: Farewell | undefined;
  loggingIn = 0;
  entered = 0;
  private readonly sockets = new Set<WebSocket>();
  private readonly bots: (Bot | ScriptedBot)[] = [];
  private readonly random = new Random(randomInt(2 ** 32));
  private readonly takeable = new Set<number>();
  /** The last run's guests linger for a while, and keep their names. */
  private readonly namePrefix = `Bot${randomInt(36 ** 4).toString(36)}x`;
  private opened = 0;
  private nextToAct = 0;
  private lastTurnMs = performance.now();
  private turnsOwed = 0;
  private isOver = false;
  private readonly streams: Socket[] = [];

  constructor(private readonly crowd: Crowd) {
    this.script = crowd.script && new BotScript(crowd.script, this.random, this.stats);
  }

  get wireBytes(): number {
    return this.streams.reduce((sum, { bytesRead }) => sum + bytesRead, 0);
  }

  get playing(): number {
    return this.sockets.size - this.loggingIn;
  }

  add(keepsScene: boolean): void {
    const { url, localAddress } = this.crowd;
    const socket = new WebSocket(url, { localAddress });
    const name = `${this.namePrefix}${this.opened++}`;
    const bot = this.botFor(name, keepsScene, (bytes) => socket.send(bytes));
    const loginTimer = globalThis.setTimeout(
      () => giveUp('timeout', `No Welcome came in ${LOGIN_MS} ms.`),
      LOGIN_MS,
    );
    let hasEntered = false;
    const giveUp = (reason: string, text: string): void => {
      bot.farewell ??= { reason, text };
      socket.terminate();
    };
    this.sockets.add(socket);
    this.loggingIn++;

    socket.on('upgrade', (response) => this.streams.push(response.socket));
    socket.on('open', () => socket.send(writeHello({ entry: 'guest', name })));
    socket.on('error', ({ message }) => giveUp(hasEntered ? 'connection-lost' : 'unreachable', message));
    socket.on('message', (bytes: Buffer) => {
      try {
        bot.receive(bytes);
      } catch (error) {
        giveUp('bad-message', (error as Error).message);
      }
      if (hasEntered || bot.tickMs === 0) return;
      hasEntered = true;
      clearTimeout(loginTimer);
      this.enter(bot);
    });
    socket.on('close', () => {
      clearTimeout(loginTimer);
      this.sockets.delete(socket);
      bot.farewell ??= { reason: 'connection-lost', text: 'The connection closed.' };
      if (!this.isOver) this.noteLoss(bot.farewell, hasEntered);
    });
  }

  /** Waits a moment, and lets those act whose turn has come. */
  async play(): Promise<void> {
    await setTimeout(TURN_MS);
    const { bots } = this;
    const nowMs = performance.now();
    const share = bots.length === 0 ? 0 : Math.min(1, (nowMs - this.lastTurnMs) / bots[0].tickMs);
    this.lastTurnMs = nowMs;
    for (this.turnsOwed += share * bots.length; this.turnsOwed >= 1; this.turnsOwed--) {
      const bot = bots[this.nextToAct++ % bots.length];
      this.nextToAct %= bots.length;
      if (!bot.farewell) bot.act();
    }
  }

  close(): void {
    this.isOver = true;
    for (const socket of this.sockets) socket.terminate();
  }

  private botFor(name: string, keepsScene: boolean, send: (bytes: Uint8Array) => void): Bot | ScriptedBot {
    if (this.script) return new ScriptedBot(name, this.script, this.stats, send);
    const policy = this.crowd.newPolicy?.(this.random) ?? new BotPolicy(this.random, this.takeable);
    const bot = new Bot(policy, this.stats, send);
    if (keepsScene) bot.keepScene();
    return bot;
  }

  private enter(bot: Bot | ScriptedBot): void {
    this.loggingIn--;
    this.entered++;
    this.bots.push(bot);
  }

  private noteLoss(farewell: Farewell, hasEntered: boolean): void {
    const counts = hasEntered ? this.dropped : this.refused;
    counts.set(farewell.reason, (counts.get(farewell.reason) ?? 0) + 1);
    if (hasEntered) return;
    this.loggingIn--;
    this.firstRefusal ??= farewell;
  }
}
