import type { Client } from '../../client/index.ts';
import { h } from '../dom.ts';

const PING_MS = 5000;

const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(2)} MB`;

/** Tick, latency and bytes. */
export function corner(me: Client): HTMLElement {
  const element = h('div', {
    class: 'corner',
    title: 'Last tick heard, round trip to the server, and bytes received',
  });
  let latency = '…';
  let isWaiting = false;

  function show(): void {
    element.textContent = `tick ${me.tick} · ${latency} ms · ${sizeOf(me.receivedBytes)}`;
  }

  /** The world list is answered outside the tick, so its round trip is the network's alone. */
  async function ping(): Promise<void> {
    if (isWaiting || me.status !== 'playing') return;
    isWaiting = true;
    const sentMs = performance.now();
    const { ok } = await me.listWorlds();
    isWaiting = false;
    latency = ok ? String(Math.round(performance.now() - sentMs)) : '…';
    show();
  }

  const timer = setInterval(ping, PING_MS);
  // After the first frames, whose painting would count as latency.
  me.on('ready', () => setTimeout(ping, 600));
  me.on('tick', show);
  me.on('close', () => clearInterval(timer));
  return element;
}
