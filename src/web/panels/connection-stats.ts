import type { Client } from '../../client/index.ts';
import { h } from '../dom.ts';
import { formatBytes } from '../wording.ts';

const PING_MS = 4000;
/** After this long with no answer, the last measure is no longer true. */
const OVERDUE_MS = 1000;

/** Tick, latency and bytes. */
export function connectionStats(me: Client): HTMLElement {
  const element = h('div', {
    class: 'corner',
    title: 'Last tick heard, round trip to the server, and bytes received',
  });
  let latency = '… ms';
  let isWaiting = false;

  function show(): void {
    element.textContent = `tick ${me.tick} · ${latency} · ${formatBytes(me.receivedBytes)}`;
  }

  function report(text: string): void {
    latency = text;
    show();
  }

  /** A ping is answered outside the tick, so its round trip is the network's alone. */
  async function ping(): Promise<void> {
    if (isWaiting || me.status !== 'playing') return;
    isWaiting = true;
    const sentMs = performance.now();
    const overdue = setTimeout(() => me.status === 'playing' && report('no answer'), OVERDUE_MS);
    const { ok } = await me.ping();
    isWaiting = false;
    clearTimeout(overdue);
    if (ok) report(`${Math.round(performance.now() - sentMs)} ms`);
  }

  const timer = setInterval(ping, PING_MS);
  // After the first frames, whose painting would count as latency.
  me.on('ready', () => setTimeout(ping, 600));
  me.on('disconnect', () => report('offline'));
  me.on('welcome', () => report('… ms'));
  me.on('tick', show);
  me.on('close', () => clearInterval(timer));
  return element;
}
