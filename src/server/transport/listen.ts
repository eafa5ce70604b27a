import { lookup } from 'node:dns/promises';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSecureContext } from 'node:tls';
import { Failure } from '../../problems/failure.ts';
import type { Listener } from './listener.ts';
import { loadUws, warnAbout, whyNoUws } from './load-uws.ts';
import type { Socket, Transport, TransportOptions } from './transport.ts';
import { listenWithUws } from './uws.ts';
import { listenWithWs } from './ws.ts';

const GOING_AWAY = 1001;
/** Time for last words to reach the kernel, which delivers them after we have gone. */
const GOODBYE_MS = 50;

export async function listen(options: TransportOptions): Promise<Transport> {
  if (options.tls) checkTls(options.tls.cert, options.tls.key);
  const openSockets = new Set<Socket>();
  const listener = await bind({ ...options, host: await resolveHost(options.host) }, openSockets);
  if (!listener) throw cannotListen(options);

  let stopping: Promise<void> | undefined;
  return { name: listener.name, port: listener.port, stop: () => (stopping ??= stop(listener, openSockets)) };
}

export function cannotListen({ host, port }: Pick<TransportOptions, 'host' | 'port'>): Failure {
  return new Failure(
    `Cannot listen on ${host} port ${port}: the port is in use or reserved, or the address is not this machine's.`,
  );
}

async function bind(options: TransportOptions, openSockets: Set<Socket>): Promise<Listener | undefined> {
  if (options.kind === 'ws') return listenWithWs(options, openSockets);
  const search = await loadUws();
  const { library } = search;
  if (!library && options.kind === 'uws')
    throw new Failure(`The uws transport cannot be used. ${whyNoUws(search)}`);
  if (options.log) warnAbout(search, options.log);
  return library ? listenWithUws(library, options, openSockets) : listenWithWs(options, openSockets);
}

async function stop(listener: Listener, openSockets: Set<Socket>): Promise<void> {
  listener.stopAccepting();
  for (const socket of openSockets) socket.close(GOING_AWAY, 'The server is stopping.');
  await sleep(GOODBYE_MS);
  for (const latecomer of openSockets) latecomer.terminate();
  listener.destroy();
}

/** Left to themselves, the two libraries would pick different addresses for a name such as localhost. */
export async function resolveHost(host: string): Promise<string> {
  try {
    return (await lookup(host)).address;
  } catch {
    throw new Failure(`Cannot listen on "${host}": no address has that name.`);
  }
}

/** uWebSockets.js does not say what is wrong with a certificate. */
export function checkTls(cert: string, key: string): void {
  try {
    createSecureContext({ cert: readFileSync(cert), key: readFileSync(key) });
  } catch (error) {
    throw new Failure(
      `Cannot use the TLS certificate ${cert} with the key ${key}: ${(error as Error).message}`,
    );
  }
}
