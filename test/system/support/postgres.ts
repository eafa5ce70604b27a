import { execFile, execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './free-port.ts';

const INSTALLED = '/usr/lib/postgresql';

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((which) => Number(execFileSync('id', [which, 'postgres'])));
  return { uid, gid };
}

/** Debian's PostgreSQL, on loopback, in a folder of the test's own. Call `remove` when done. */
export async function startPostgres(settings: string[] = []) {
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
    const all = [`port=${port}`, 'listen_addresses=127.0.0.1', "unix_socket_directories=''", ...settings];
    const options = all.map((setting) => `-c ${setting}`).join(' ');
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
    /** Takes a standby's copy. The function that it gives fails over to that, losing every commit made since. */
    async leaveStandbyBehind() {
      const standby = join(folder, 'standby');
      await run('pg_basebackup', '-d', urlOf('postgres'), '-D', standby, '--checkpoint=fast', '--no-sync');
      return async () => {
        await stop();
        rmSync(data, { recursive: true });
        renameSync(standby, data);
        await start();
      };
    },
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
