import { z } from 'zod';
import type { Core } from '../../core.ts';
import { reportOf } from '../../instruments/tick-timings.ts';
import type { Recorders } from '../../recording/recorders.ts';
import type { GameCode } from '../../reload/game-code.ts';
import type { Reloader } from '../../reload/reloader.ts';
import type { HttpAnswer } from '../../transport/transport.ts';
import { jsonAnswer, type Routes } from '../port.ts';
import { longAnswer } from './batches.ts';
import { recordLines, recordParts } from './record-table.ts';
import type { Timeline, WorldStatus } from './shapes.ts';
import { TickFlames } from './tick-flames.ts';

const since = z.object({ after: z.coerce.number().default(0) });
const oneTick = z.strictObject({ tick: z.int().positive() });
const withPart = z.object({ with: z.string().optional() });

interface Parts {
  readonly core: Core;
  readonly world: string;
  readonly slowTick: number;
  readonly recorders: Recorders;
  readonly reloader: Reloader;
  readonly code: GameCode | undefined;
}

function statusOf({ core: { game, status, connections }, world }: Parts): WorldStatus {
  const { rss, heapUsed } = process.memoryUsage();
  return {
    world,
    status,
    tick: game.world.tick,
    players: game.world.players.count,
    entities: game.world.entities.count,
    sentBytes: connections.totalOf('sentBytes'),
    receivedBytes: connections.totalOf('receivedBytes'),
    residentBytes: rss,
    heapBytes: heapUsed,
  };
}

function timelineOf(
  { core: { game, timings }, slowTick, recorders }: Parts,
  after: number,
): Promise<HttpAnswer> {
  const later = timings.recent.filter(({ tick }) => tick > after);
  return longAnswer('ticks', later, reportOf, {
    tickMs: game.world.rules.tickMs,
    slowMs: slowTick,
    firstRecorded: recorders.flight.firstTick ?? game.world.tick + 1,
  } satisfies Omit<Timeline, 'ticks'>);
}

/** What the console's bar, and its Ticks and Content pages, ask for. They cost nothing between requests. */
export function consoleRoutes(parts: Parts): Routes {
  const { core, recorders, reloader, code } = parts;
  const flames = new TickFlames(recorders, code);
  return {
    'GET /status': () => jsonAnswer(statusOf(parts)),
    'GET /timeline': (query) => timelineOf(parts, since.parse(query).after),
    'POST /flame': async (body, gone) => jsonAnswer(await flames.of(oneTick.parse(body).tick, gone)),
    'GET /flame/progress': () => jsonAnswer(flames.progress ?? null),
    'GET /content/parts': async () => jsonAnswer(await recordParts(core.game.world.content)),
    'GET /content/records': (query) => recordLines(core.game.world.content, withPart.parse(query).with),
    'GET /content/reload': (query) => {
      const { last } = reloader;
      return jsonAnswer(last && last.atMs > since.parse(query).after ? last : null);
    },
  };
}
