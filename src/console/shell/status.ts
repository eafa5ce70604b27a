import type { WorldStatus } from '../../server/admin/web-console/shapes.ts';
import { get } from './api.ts';
import { badge, figure, formatCount, h, refill } from './elements.ts';
import { poll } from './poll.ts';

const EVERY_MS = 1000;
const MOST_READINGS = 300;

export interface Reading extends WorldStatus {
  readonly atMs: number;
}

/** Since the console was opened. The server keeps none, so that a closed console costs it nothing. */
export const readings: Reading[] = [];

/** Fires `reading` whenever one is added to `readings`. */
export const statusEvents = new EventTarget();

export function statusLine(): HTMLElement {
  const line = h('div', { class: 'status' });
  poll(new AbortController().signal, EVERY_MS, async () => {
    const reading = { ...(await get<WorldStatus>('/status')), atMs: performance.now() };
    if (readings.push(reading) > MOST_READINGS) readings.shift();
    const { world, status, tick, players, entities } = reading;
    refill(line, [
      figure('Tick', formatCount(tick)),
      figure('Players', formatCount(players)),
      figure('Entities', formatCount(entities)),
      badge(`${world}: ${status}`, status === 'running' ? 'good' : 'warn'),
    ]);
    statusEvents.dispatchEvent(new Event('reading'));
  });
  return line;
}
