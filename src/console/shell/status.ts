import type { WorldStatus } from '../../server/admin/web-console/shapes.ts';
import { get } from './api.ts';
import { badge, formatCount, h, refill } from './elements.ts';
import { poll } from './poll.ts';

const EVERY_MS = 1000;
const MOST_READINGS = 300;

export interface Reading extends WorldStatus {
  readonly atMs: number;
}

/** The server keeps no past of these, so that a closed console costs it nothing. They begin as the console opens. */
export const readings: Reading[] = [];

/** It has a `reading` event after each. */
export const statusEvents = new EventTarget();

export function statusLine(): HTMLElement {
  const line = h('div', { class: 'status' });
  const figure = (label: string, count: number): HTMLElement =>
    h('span', {}, `${label} `, h('b', {}, formatCount(count)));
  poll(new AbortController().signal, EVERY_MS, async () => {
    const reading = { ...(await get<WorldStatus>('/status')), atMs: performance.now() };
    if (readings.push(reading) > MOST_READINGS) readings.shift();
    const { world, status, tick, players, entities } = reading;
    refill(line, [
      figure('Tick', tick),
      figure('Players', players),
      figure('Entities', entities),
      badge(`${world}: ${status}`, status === 'running' ? 'good' : 'warn'),
    ]);
    statusEvents.dispatchEvent(new Event('reading'));
  });
  return line;
}
