import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { eventually } from '../../server/sockets.ts';

const TEMPORARY = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

/** Makes chain.pem and key.pem for localhost, and gives the certificate. */
export function selfSign(folder: string) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -keyout key.pem -out chain.pem
    -subj /CN=localhost -addext subjectAltName=DNS:localhost,IP:127.0.0.1`;
  execFileSync('openssl', request.split(/\s+/), { cwd: folder, stdio: 'pipe' });
  return readFileSync(join(folder, 'chain.pem'));
}

/** Runs deploy/nginx.conf, with only its ports, name server, paths and sizes changed. */
export async function startNginx(folder: string, ports: { site: number; worlds: number; names: number }) {
  const ownFiles = TEMPORARY.map((use) => `${use}_temp_path ${folder}/${use};`).join(' ');
  const config = readFileSync('deploy/nginx.conf', 'utf8')
    .replace(/worker_rlimit_nofile .*/, '')
    .replace('worker_connections 32768', 'worker_connections 256')
    .replace('listen 443', `listen 127.0.0.1:${ports.site}`)
    .replace('127.0.0.11', `127.0.0.1:${ports.names}`)
    .replace(':7777', `:${ports.worlds}`)
    .replaceAll('/etc/tickwright/tls', folder)
    .replace('http {', `http { access_log off; ${ownFiles}`);
  writeFileSync(join(folder, 'nginx.conf'), config);
  const inForeground = `daemon off; pid ${folder}/nginx.pid;`;
  const nginx = spawn(
    '/usr/sbin/nginx',
    ['-c', join(folder, 'nginx.conf'), '-e', 'stderr', '-g', inForeground],
    {
      stdio: ['ignore', 'ignore', 'inherit'],
    },
  );
  const exited = once(nginx, 'exit');
  onTestFinished(async () => {
    nginx.kill();
    await exited;
  });
  // It is written once the port is open.
  await eventually(() => readFileSync(join(folder, 'nginx.pid')));
}
