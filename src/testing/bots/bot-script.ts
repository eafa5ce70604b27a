import type { Client } from '../../client/client.ts';
import type { Reply } from '../../client/types.ts';
import type { Random } from '../../ecs/random.ts';
import type { Behaviour, SentRequest } from '../../game/definition/simulated-player.ts';
import type { LoadedGame } from '../../server/read-content.ts';
import { Population } from '../simulator/players/population.ts';
import { RandomPlayer } from '../simulator/players/random-player.ts';
import { BotStats, type Percentiles } from './bot-stats.ts';

/** A script may make its kinds up as it goes, and each has a histogram. */
const MOST_KINDS = 200;

export interface Script {
  readonly game: LoadedGame;
  /** Without these, bots try all that the simulator's players do. */
  readonly behaviours?: readonly Behaviour[];
}

export interface KindReport {
  readonly requests: number;
  readonly replies: number;
  /** By reason. */
  readonly refusals: Readonly<Record<string, number>>;
  readonly latencyMs: Percentiles | null;
}

class KindStats extends BotStats {
  readonly reasons = new Map<string, number>();
}

/** What a run's scripted bots share, and their requests counted by kind. */
export class BotScript {
  private readonly names: string[] = [];
  private readonly population: Population;
  private readonly kinds = new Map<string, KindStats>();

  constructor(
    private readonly script: Script,
    random: Random,
    private readonly stats: BotStats,
  ) {
    this.population = new Population(script.game, this.names, random);
  }

  playerFor(name: string, client: Client): RandomPlayer {
    this.names.push(name);
    return new RandomPlayer(
      client,
      this.population,
      (sent) => this.note(client, sent),
      this.script.behaviours,
    );
  }

  endRamp(): void {
    this.kinds.clear();
  }

  /** The commonest kind comes first. */
  report(): Record<string, KindReport> {
    const sorted = [...this.kinds].sort(([, one], [, other]) => other.requests - one.requests);
    return Object.fromEntries(
      sorted.map(([kind, stats]) => {
        const { requests, replies, reasons } = stats;
        return [
          kind,
          { requests, replies, refusals: Object.fromEntries(reasons), latencyMs: stats.latencyMs() },
        ];
      }),
    );
  }

  private note(client: Client, { kind, pending }: SentRequest): void {
    const ofKind = this.statsOf(this.kinds.has(kind) || this.kinds.size < MOST_KINDS ? kind : '(other)');
    const sentMs = performance.now();
    this.stats.requests++;
    ofKind.requests++;
    void Promise.resolve(pending as unknown as Promise<Reply>).then(({ id, ok, reason }) => {
      // A client that is closed answers its own requests.
      if (client.status === 'closed') return;
      const isRefused = !ok && reason !== 'interrupted';
      if (isRefused) ofKind.reasons.set(reason, (ofKind.reasons.get(reason) ?? 0) + 1);
      for (const stats of [this.stats, ofKind]) {
        stats.replies++;
        if (isRefused) stats.refusals++;
        // A request with no id did not fit its schema, and was never sent.
        if (id !== 0) stats.noteLatency(performance.now() - sentMs);
      }
    });
  }

  private statsOf(kind: string): KindStats {
    const stats = this.kinds.get(kind) ?? new KindStats();
    this.kinds.set(kind, stats);
    return stats;
  }
}
