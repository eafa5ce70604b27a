// `npm run soak`: a server under logins, logouts and slow readers, and its heap after each full collection.
import { fork } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { serve } from '../dist/index.js';
import { aCount, aTime, script } from './options.js';
import { gameFolderFor } from './served.js';

const READINGS = 20;

const options = script('npm run soak --', 'Looks for leaks. The players are in a process of their own.')
  .option('--duration <time>', 'in ms, or such as 2m', aTime, 600_000)
  .option('--players <n>', 'at one time', aCount, 200)
  .option('--transport <kind>', 'uws or ws', 'auto')
  .option('--json', 'print the readings as JSON')
  .parse()
  .opts();

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');
const megabytes = (bytes) => Number((bytes / 2 ** 20).toFixed(2));

async function readingOf({ adminPort }, seconds) {
  const metrics = await (await fetch(`http://127.0.0.1:${adminPort}/metrics`)).text();
  const sum = (name) =>
    metrics
      .split('\n')
      .filter((line) => new RegExp(`^tickwright_${name}[ {]`).test(line))
      .reduce((total, line) => total + Number(line.split(' ').at(-1)), 0);
  collect();
  const { heapUsed, rss } = process.memoryUsage();
  return {
    seconds,
    players: sum('players'),
    entities: sum('entities'),
    closed: sum('closed_connections_total'),
    tooSlow: sum('closed_connections_total\\{reason="too-slow"\\}'),
    heapMb: megabytes(heapUsed),
    residentMb: megabytes(rss),
  };
}

const { folder } = gameFolderFor('walk-200');
const server = await serve({
  zones: join(folder, 'zones'),
  stateFolder: folder,
  store: join(folder, 'world.db'),
  port: 0,
  guests: true,
  transport: options.transport,
  logLevel: 'error',
  // Short enough that a slow reader is held back, and then either catches up or is closed.
  limits: { unsentBytes: 64 * 1024, stallMs: 10_000 },
});
const visitors = fork(new URL('soak-visitors.js', import.meta.url), [server.url, options.players]);
const readings = [];
try {
  for (let count = 1; count <= READINGS; count++) {
    await setTimeout(options.duration / READINGS);
    if (visitors.exitCode !== null) throw new Error('The visitors have stopped.');
    readings.push(await readingOf(server, Math.round((count * options.duration) / READINGS / 1000)));
    if (process.stderr.isTTY) console.error(JSON.stringify(readings.at(-1)));
  }
} finally {
  visitors.kill();
  await server.stop();
  rmSync(folder, { recursive: true });
}

// The first half is the warm-up: code is compiled, and the tick timings that are kept fill up.
const [middle, last] = [readings[READINGS / 2 - 1], readings.at(-1)];
const heapGrowthMb = Number((last.heapMb - middle.heapMb).toFixed(2));
if (options.json) {
  console.log(JSON.stringify({ readings, heapGrowthMb }, null, 2));
} else {
  console.table(readings);
  console.log(
    `In the second half, ${last.closed - middle.closed} sockets closed and the heap grew by ${heapGrowthMb} MB.`,
  );
}
