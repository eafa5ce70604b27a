// `npm run bench:sockets`: workloads over loopback, with the server and the bots in processes of their own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { Option } from 'commander';
import { askAdmin } from '../dist/cli/admin/ask-admin.js';
import { runningServers } from '../dist/server/admin/endpoints.js';
import { aCount, aTime, script } from './options.js';
import { gameFolderFor, servedWorkloads } from './served.js';
import { cpuMsPerTick, readUsage } from './server-usage.js';

const CLI = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const TYPISTS = fileURLToPath(new URL('typists.js', import.meta.url));
const WITHOUT_RECORDER = new URL('without-recorder.js', import.meta.url).href;
const TRANSPORTS = ['uws', 'ws'];
/** A process may hold about 20,000 descriptors, and Linux lends one address 28,232 ports. */
const TYPIST_PROCESSES = 4;
const READINGS = 12;
const COMPARISONS = [
  { workload: 'walk-10k' },
  { workload: 'walk-10k', gateways: 2 },
  { workload: 'walk-2k' },
  { workload: 'walk-2k', compress: true },
  { workload: 'rooms-64k', gateways: 4 },
];

const options = script(
  'npm run bench:sockets --',
  'Times the tick over real sockets, with the SQLite store on.',
)
  .addOption(new Option('--workload <names...>').choices(Object.keys(servedWorkloads)).default(['walk-10k']))
  .addOption(new Option('--transport <kinds...>', 'default: both, or uws with gateways').choices(TRANSPORTS))
  .option('--gateways <n>', 'serve with this many', aCount)
  .option('--compress', 'serve with it')
  .addOption(
    new Option(
      '--compare',
      'walk-10k with and without gateways, walk-2k with and without --compress, and rooms-64k',
    ).conflicts(['workload', 'transport', 'gateways', 'compress']),
  )
  .option('--without-recorder', 'take the flight recorder out, to see what it costs')
  .option('--players <n>', 'at most this many, for a quick trial', aCount)
  .option(
    '--duration <time>',
    'in ms, or such as 30s; the server keeps five minutes of timings',
    aTime,
    60_000,
  )
  .option('--json', 'print the rows as JSON')
  .parse()
  .opts();

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const tenths = (number) => Math.round(number * 10) / 10;

function node(words, settings) {
  return spawn(process.execPath, words, { ...settings, stdio: ['ignore', 'pipe', 'inherit'] });
}

/** Gives the report of each process of bots. */
function runCrowd(workload, port, players) {
  const url = `ws://127.0.0.1:${port}/play`;
  if (workload !== 'rooms-64k') {
    const words = [CLI, 'bots', url, '--json', `--count=${players}`, `--duration=${options.duration}`];
    return Promise.all([json(node(words).stdout)]);
  }
  const load = {
    url,
    count: Math.ceil(players / TYPIST_PROCESSES),
    sample: 5,
    rampMs: players,
    durationMs: options.duration,
  };
  return Promise.all(
    Array.from({ length: TYPIST_PROCESSES }, (_, at) =>
      json(node([TYPISTS, JSON.stringify({ ...load, localAddress: `127.0.0.${at + 2}` })]).stdout),
    ),
  );
}

async function run({ workload, transport = 'uws', gateways = 0, compress = false }) {
  const { folder, players: all } = gameFolderFor(workload);
  const players = Math.min(all, options.players ?? all);
  const flags = [
    '--guests',
    '--port=0',
    `--transport=${transport}`,
    `--gateways=${gateways}`,
    '--log-level=error',
  ];
  const env = {
    ...process.env,
    TICKWRIGHT_LIMITS_CONNECTIONS: players + 1000,
    TICKWRIGHT_COMPRESS: compress,
  };
  const preload = options.withoutRecorder ? ['--import', WITHOUT_RECORDER] : [];
  const server = node([...preload, CLI, 'serve', ...flags], { cwd: folder, env });
  const closed = once(server, 'close');
  try {
    await Promise.race([once(server.stdout, 'data'), closed]);
    const [endpoint] = runningServers(join(folder, '.tickwright'));
    if (!endpoint) throw new Error('The server did not start.');
    const crowd = runCrowd(workload, endpoint.port, players);
    const readings = [];
    // Whole seconds apart, as that is how often gateways report.
    const gapMs = 1000 * Math.ceil(options.duration / READINGS / 1000);
    for (let dueMs = Date.now(); !(await Promise.race([crowd, sleep(dueMs - Date.now())])); dueMs += gapMs)
      readings.push(await readUsage(endpoint));
    return { workload, transport, gateways, compress, ...(await rowOf(endpoint, await crowd, readings)) };
  } finally {
    server.kill();
    await closed;
    rmSync(folder, { recursive: true });
  }
}

async function rowOf(endpoint, reports, readings) {
  const total = (measure) => sum(reports.map(measure));
  const firstTick = Math.max(...reports.map((report) => report.firstTick));
  const lastTick = Math.min(...reports.map((report) => report.lastTick));
  const ticks = await (await askAdmin(endpoint, '/ticks')).json();
  const times = ticks.filter(({ tick }) => tick >= firstTick && tick <= lastTick).map(({ ms }) => ms);
  times.sort((one, other) => one - other);
  for (const { dropped, failed, reasons } of reports)
    if (dropped + failed > 0) console.error('Bots were lost:', reasons);
  const viewerTicks = total((report) => report.connected * (report.lastTick - report.firstTick + 1));
  const cpuMs = cpuMsPerTick(readings, firstTick, lastTick);
  const { peakBytes } = await readUsage(endpoint);
  return {
    bots: total(({ connected }) => connected),
    ticks: lastTick - firstTick + 1,
    medianMs: times[Math.ceil(times.length * 0.5) - 1],
    p99Ms: times[Math.ceil(times.length * 0.99) - 1],
    worldCpuMs: tenths(cpuMs[0]),
    gatewayCpuMs: cpuMs.slice(1).map(tenths).join(' '),
    allCpuMs: tenths(sum(cpuMs)),
    replyP99Ms: Math.max(...reports.map(({ latencyMs }) => latencyMs?.p99 ?? 0)),
    dropped: total(({ dropped, failed }) => dropped + failed),
    mismatches: total(({ mismatches }) => mismatches),
    bytesPerViewer: Math.round(total(({ bytesReceived }) => bytesReceived) / viewerTicks),
    wireBytesPerViewer: Math.round(total(({ wireBytesReceived }) => wireBytesReceived) / viewerTicks),
    peakMb: Math.round(sum(peakBytes) / 2 ** 20),
    botsCpu: tenths(total(({ botsCpu }) => botsCpu)),
  };
}

const {
  workload: workloads,
  gateways,
  compress,
  transport: transports = gateways ? ['uws'] : TRANSPORTS,
} = options;
const asked = workloads.flatMap((workload) =>
  transports.map((transport) => ({ workload, transport, gateways, compress })),
);
const rows = [];
for (const setup of options.compare ? COMPARISONS : asked) rows.push(await run(setup));
if (options.json) console.log(JSON.stringify(rows, null, 2));
else console.table(rows);
