import { maxHeaderSize } from 'node:http';
import { isMainThread } from 'node:worker_threads';
import type * as Uws from 'uws-pack';
import { findPackage } from '../find-package.ts';
import type { Log } from '../log.ts';

const HEADERS_VARIABLE = 'UWS_HTTP_MAX_HEADERS_SIZE';
const INSTALL_MAKERS_BUILD =
  'Run "npm install uNetworking/uWebSockets.js#v20.67.0" in the game\'s folder. It needs GitHub, Node 22, 24 or 26, and on Linux glibc 2.38.';
/** npm skips the optional repack on Node 20, for which it has a build all the same. */
const INSTALL_REPACK = 'Run "npm install --save-exact uws-pack@20.0.8" in the game\'s folder.';
const REPACK_NODES = [20, 21, 22];

export interface UwsLibrary {
  readonly name: 'uWebSockets.js' | 'uws-pack';
  readonly api: typeof Uws;
}

export interface UwsSearch {
  readonly library?: UwsLibrary;
  /** The packages that were tried before it. One with no `error` is not installed. */
  readonly passedOver: readonly { readonly name: string; readonly error?: string }[];
}

/** The makers' own package if it loads, else the repack. Each is native code, built for few Node versions. */
export async function loadUws(): Promise<UwsSearch> {
  // The native code reads this once, as it loads. A worker's `process.env` is a copy, which it would not see.
  if (isMainThread) process.env[HEADERS_VARIABLE] ||= String(maxHeaderSize);
  const passedOver: { name: string; error?: string }[] = [];
  for (const name of ['uWebSockets.js', 'uws-pack'] as const) {
    const url = await findPackage(name);
    try {
      if (url) return { library: { name, api: await import(url) }, passedOver };
      passedOver.push({ name });
    } catch (error) {
      const [message] = (error as Error).message.split('Require stack:');
      passedOver.push({ name, error: message.replace(/\s+/g, ' ').trim() });
    }
  }
  return { passedOver };
}

/** Logs whatever keeps a server from the transport, or the limit on headers, that its operator would expect. */
export function warnAbout(search: UwsSearch, log: Log): void {
  const { library, passedOver } = search;
  if (!library) {
    log.warn(
      { cause: causeOf(search), fix: fixFor(search) },
      'Sockets use ws, which is slower than uWebSockets.js.',
    );
    return;
  }
  if (passedOver.some(({ error }) => error))
    log.warn({ cause: causeOf(search) }, 'Sockets use uws-pack, as uWebSockets.js does not load.');
  if (!process.env[HEADERS_VARIABLE])
    log.warn(
      { fix: `Start Node with ${HEADERS_VARIABLE}=${maxHeaderSize}.` },
      'In a worker thread, uWebSockets.js refuses requests with over 4 KiB of headers.',
    );
}

/** Why nothing loaded, and what to do about it. */
export function whyNoUws(search: UwsSearch): string {
  return `${causeOf(search)}\n${fixFor(search)}`;
}

function causeOf({ passedOver }: UwsSearch): string {
  const here = `Node ${process.versions.node} (${process.platform}, ${process.arch})`;
  return passedOver
    .map(({ name, error }) =>
      error ? `${name} does not load on ${here}: ${error}` : `${name} is not installed.`,
    )
    .join(' ');
}

function fixFor({ passedOver }: UwsSearch): string {
  const lacksRepack = passedOver.some(({ name, error }) => name === 'uws-pack' && !error);
  const wouldLoad = REPACK_NODES.includes(Number.parseInt(process.versions.node, 10));
  return lacksRepack && wouldLoad ? INSTALL_REPACK : INSTALL_MAKERS_BUILD;
}
