// What telnet players cost a server: each is a guest with GMCP on, who types a command every few seconds.
//   npm run build && node profiling/telnet.js [--players 1000] [--every 10] [--seconds 30] [--zones DIR]
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { connect as connectClient } from '../dist/client/index.js';
import { runningServers } from '../dist/server/admin/endpoints.js';
import { DO, GA, IAC, Option } from '../dist/telnet/wire/codes.js';
import { cpuMsPerTick, readUsage } from './server-usage.js';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const MOVES = ['n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'];
const COMMANDS = [...MOVES, 'look', 'i', 'say Good morning, all.'];
const AT_ONCE = 50;

const text = (usual) => ({ type: 'string', default: usual });
const { values } = parseArgs({
  options: {
    players: text('1000'),
    every: text('10'),
    seconds: text('30'),
    zones: { type: 'string' },
    // The same players over WebSockets, to compare with.
    binary: { type: 'boolean' },
  },
});

/** Each of these gives a function that types a line, once its player is in. */
async function byTelnet({ telnetPort }, name) {
  const socket = connect(telnetPort, '127.0.0.1');
  socket.write(Buffer.concat([Buffer.of(IAC, DO, Option.gmcp), Buffer.from(`guest ${name}\r\n`)]));
  await new Promise((done, fail) =>
    socket.on('data', (bytes) => bytes.includes(Buffer.of(0x3e, 0x20, IAC, GA)) && done()).on('error', fail),
  );
  socket.removeAllListeners('data').resume();
  socket.on('close', () => dropped++);
  return (line) => socket.write(`${line}\r\n`);
}

async function byWebSocket({ port }, name) {
  const me = await connectClient(`127.0.0.1:${port}`, { name, guest: true });
  me.on('disconnect', () => dropped++);
  return (line) => me.command(line);
}

let dropped = 0;
const folder = mkdtempSync(join(tmpdir(), 'tickwright-telnet-'));
const zones = values.zones ? ['--zones', resolve(values.zones)] : [];
const flags = ['--guests', '--store', 'memory', '--port', '0', '--telnet', '0', ...zones];
const server = spawn(process.execPath, [MAIN, 'serve', ...flags], { cwd: folder });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill() && process.exit(1));
try {
  const ports = await new Promise((done) =>
    createInterface(server.stderr).on(
      'line',
      (line) => line.includes('telnetPort') && done(JSON.parse(line)),
    ),
  );
  const [card] = await runningServers(join(folder, '.tickwright'));
  const empty = await readUsage(card);
  const players = [];
  while (players.length < values.players) {
    const count = Math.min(AT_ONCE, values.players - players.length);
    const names = Array.from({ length: count }, (_, at) => `P${players.length + at}`);
    players.push(
      ...(await Promise.all(names.map((name) => (values.binary ? byWebSocket : byTelnet)(ports, name)))),
    );
  }
  let turn = 0;
  const typing = setInterval(
    () => players[turn++ % players.length](COMMANDS[Math.floor(Math.random() * COMMANDS.length)]),
    (1000 * values.every) / players.length,
  );
  await sleep(5000);
  const first = await readUsage(card);
  const firstTurn = turn;
  await sleep(1000 * values.seconds);
  const last = await readUsage(card);
  clearInterval(typing);
  console.log({
    players: players.length,
    dropped,
    commands: turn - firstTurn,
    ticks: last.tick - first.tick,
    cpuMsPerTick: Math.round(cpuMsPerTick([first, last], first.tick, last.tick)[0]),
    addedPeakMegabytes: Math.round((last.peakBytes[0] - empty.peakBytes[0]) / 1e6),
  });
} finally {
  server.kill();
  await once(server, 'close');
  rmSync(folder, { recursive: true });
}
process.exit();
