import type { TickReport } from '../../server/admin/web-console/shapes.ts';
import { type Child, formatCount, h } from '../shell/elements.ts';
import { link, thingHref } from '../things/links.ts';
import { formatMs } from './format.ts';

const MOST_LINES = 5;
const SMALLEST_SHARE = 0.01;

/** The handler that took most of a tick, or else its slowest system. */
export function culpritOf({ ms, handlers = [], parts }: TickReport): string {
  return handlers[0]?.ms > ms / 2 ? handlers[0].name : Object.keys(parts)[0];
}

/** `Ada #412` ends with a permanent id. */
function thingLink(thing: string): HTMLElement {
  return link(thingHref(Number(thing.slice(thing.lastIndexOf('#') + 1))), thing);
}

function timeLine(name: string, ms: number, whole: number, ...notes: Child[]): HTMLElement {
  const line = h('li', {}, h('span', {}, name, h('small', {}, ...notes)), h('b', {}, formatMs(ms)));
  line.style.setProperty('--share', `${Math.min(100, (100 * ms) / whole)}%`);
  return line;
}

function group(title: string, lines: readonly HTMLElement[]): Child {
  return lines.length > 0 && h('div', {}, h('h3', {}, title), h('ul', {}, ...lines.slice(0, MOST_LINES)));
}

/** Where a tick's time went, as the server measured it then. */
export function blameOf({
  ms: whole,
  gcMs,
  parts,
  handlers = [],
  spans = {},
  counters = {},
}: TickReport): HTMLElement {
  const times = (amounts: TickReport['parts']): HTMLElement[] =>
    Object.entries(amounts).flatMap(([name, ms]) =>
      ms > whole * SMALLEST_SHARE ? timeLine(name, ms, whole) : [],
    );
  const calls = handlers.map(({ name, ms, calls, slowest: { thing } }) => {
    const about = thing === undefined ? [] : [calls === 1 ? ', on ' : ', the slowest on ', thingLink(thing)];
    return timeLine(name, ms, whole, calls === 1 ? '1 call' : `${formatCount(calls)} calls`, ...about);
  });
  const counts = Object.entries(counters).map(([name, count]) =>
    h('li', {}, h('span', {}, name), h('b', {}, formatCount(count))),
  );
  return h(
    'div',
    { class: 'blame' },
    group('Systems', times(parts)),
    group('Handlers', calls),
    group('Spans', times(spans)),
    group('Counters', counts),
    group('Within those', times({ 'garbage collection': gcMs })),
  );
}
