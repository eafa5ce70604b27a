// `npm run bench:sockets`: workloads over loopback, with `serve` and `bots` each in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { Option } from 'commander';
import { askAdmin } from '../dist/cli/ask-admin.js';
import { cardsIn } from '../dist/server/admin/cards.js';
import { aTime, script } from './options.js';
import { gameFolderFor, servedWorkloads } from './served.js';

const CLI = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const TRANSPORTS = ['uws', 'ws'];

const options = script(
  'npm run bench:sockets --',
  'Times the tick over real sockets, with the SQLite store on.',
)
  .addOption(new Option('--workload <names...>').choices(Object.keys(servedWorkloads)).default(['walk-10k']))
  .addOption(new Option('--transport <kinds...>').choices(TRANSPORTS).default(TRANSPORTS))
  .option(
    '--duration <time>',
    'in ms, or such as 30s; the server keeps five minutes of timings',
    aTime,
    60_000,
  )
  .option('--json', 'print the rows as JSON')
  .parse()
  .opts();

function tickwright(cwd, ...words) {
  return spawn(process.execPath, [CLI, ...words], { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
}

async function run(workload, transport) {
  const { folder, players } = gameFolderFor(workload);
  const flags = ['--guests', '--port=0', `--transport=${transport}`, '--log-level=error'];
  const server = tickwright(folder, 'serve', ...flags);
  const closed = once(server, 'close');
  try {
    await Promise.race([once(server.stdout, 'data'), closed]);
    const [card] = cardsIn(join(folder, '.tickwright'));
    if (!card) throw new Error('The server did not start.');
    const load = [`--count=${players}`, `--duration=${options.duration}`];
    const report = JSON.parse(
      await text(tickwright(folder, 'bots', `127.0.0.1:${card.port}`, '--json', ...load).stdout),
    );
    return { workload, transport, ...(await rowOf(card, report)) };
  } finally {
    server.kill();
    await closed;
    rmSync(folder, { recursive: true });
  }
}

async function rowOf(card, { connected, firstTick, lastTick, bytesReceived, latencyMs, ...report }) {
  const ticks = await (await askAdmin(card, '/ticks')).json();
  const metrics = await (await askAdmin(card, '/metrics')).text();
  const times = ticks.filter(({ tick }) => tick >= firstTick && tick <= lastTick).map(({ ms }) => ms);
  if (report.dropped + report.failed > 0) console.error('Bots were lost:', report.reasons);
  times.sort((one, other) => one - other);
  return {
    bots: connected,
    ticks: lastTick - firstTick + 1,
    medianMs: times[Math.ceil(times.length * 0.5) - 1],
    p99Ms: times[Math.ceil(times.length * 0.99) - 1],
    replyP99Ms: latencyMs?.p99,
    dropped: report.dropped + report.failed,
    mismatches: report.mismatches,
    bytesPerViewer: Math.round(bytesReceived / connected / (lastTick - firstTick + 1)),
    peakMb: Math.round(/kind="peak_resident"} (\d+)/.exec(metrics)[1] / 2 ** 20),
    botsCpu: report.botsCpu,
  };
}

const rows = [];
for (const workload of options.workload)
  for (const transport of options.transport) rows.push(await run(workload, transport));
if (options.json) console.log(JSON.stringify(rows, null, 2));
else console.table(rows);
