import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const INSTALLED = '/usr/lib/postgresql';

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((which) => Number(execFileSync('id', [which, 'postgres'])));
  return { uid, gid };
}

/** Debian's PostgreSQL, on loopback, in a folder of the test's own. Call `remove` when done. */
export async function startPostgres() {
  const version = Math.max(...readdirSync(INSTALLED).map(Number));
  const [port, user, folder] = [
    await freePort(),
    unprivilegedUser(),
    mkdtempSync(join(tmpdir(), 'postgres-')),
  ];
  const data = join(folder, 'data');
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(`${INSTALLED}/${version}/bin/${program}`, args, { ...user, cwd: folder });
  const urlOf = (database: string) => `postgres://tickwright@127.0.0.1:${port}/${database}`;
  let [isRunning, databases] = [false, 0];

  async function start() {
    const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
    await run('pg_ctl', 'start', '--wait', '-D', data, '-l', join(folder, 'log'), '-o', options);
    isRunning = true;
  }

  /** As in a crash. Its data stays. */
  async function stop() {
    if (isRunning) await run('pg_ctl', 'stop', '--wait', '-D', data, '-m', 'immediate');
    isRunning = false;
  }

  if (user) chownSync(folder, user.uid, user.gid);
  await run('initdb', '-D', data, '-U', 'tickwright', '-A', 'trust', '-E', 'UTF8', '--no-sync');
  await start();
  return {
    port,
    url: urlOf('postgres'),
    start,
    stop,
    restart: () => stop().then(start),
    /** Gives the URL of a new, empty database. */
    async createDatabase() {
      const name = `game${++databases}`;
      await run('createdb', '-h', '127.0.0.1', '-p', `${port}`, '-U', 'tickwright', name);
      return urlOf(name);
    },
    async remove() {
      await stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
