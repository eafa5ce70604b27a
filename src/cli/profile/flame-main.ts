import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Failure } from '../../problems/failure.ts';
import type { TickFlame } from '../../server/admin/web-console/shapes.ts';
import { sourceOfBytes } from '../../server/recording/frames.ts';
import { survey } from '../../server/recording/recording.ts';
import { DEFAULT_HUNG_TICK_MS, Watchdog } from '../../server/watchdog/watchdog.ts';
import { loadDefinition } from '../load-game.ts';
import { sampleReplay } from './captures.ts';
import type { FlameNews, FlameOrder } from './flame-process.ts';
import { flameTreeOf } from './flame-tree.ts';

const FIRST_TICK =
  "This is the flight recorder's first tick. Its replay also sends every player their whole scene, and runs code that is not yet compiled.";
const DIVERGED =
  "The replay differs from what happened. The game's code must read no clock, file or Math.random, and keep no state of its own.";

const tell = (news: FlameNews): unknown => process.send?.(news);

/** The files may have been edited since the world loaded them. Node and jiti both read modules through this call. */
function readAsRunning(texts: FlameOrder['texts']): void {
  const [running, fromDisk] = [new Map(texts), fs.readFileSync];
  fs.readFileSync = ((path: string, options?: BufferEncoding) => {
    const text = running.get(resolve(String(path)));
    if (text === undefined) return fromDisk(path, options);
    return options ? text : Buffer.from(text);
  }) as typeof fromDisk;
  syncBuiltinESMExports();
}

async function profile({ source, texts, tick }: FlameOrder): Promise<TickFlame> {
  const server = process.ppid;
  const recording = survey(sourceOfBytes('The dump', await buffer(process.stdin)));
  readAsRunning(texts);
  const definition = await loadDefinition(source);
  const listener = await Watchdog.start(DEFAULT_HUNG_TICK_MS, (hung, stack) =>
    tell({ refusal: `Tick ${hung} has hung in the replay.\n${stack}` }),
  );
  const options = { definition, limits: source.limits, onError() {}, listener };
  const { captured, outcome } = sampleReplay(recording, options, { from: tick, to: tick }, (done) => {
    // The replay never yields, so it would hear of a killed server in no other way.
    if (process.ppid !== server) process.exit();
    tell({ done });
  });
  const warnings = [
    ...(tick === recording.firstTick ? [FIRST_TICK] : []),
    ...(outcome.divergedBy === null ? [] : [DIVERGED]),
  ];
  return { ...flameTreeOf(captured), warnings };
}

process.on('unhandledRejection', () => {});
process.on('disconnect', () => process.exit());
process.once('message', (order: FlameOrder) =>
  profile(order).then(
    (flame) => tell({ flame }),
    (error) => tell({ refusal: error instanceof Failure ? error.message : String(error?.stack ?? error) }),
  ),
);
