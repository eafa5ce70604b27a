import type { TickReport } from '../../server/admin/web-console/shapes.ts';
import { formatCount, h } from '../shell/elements.ts';
import { formatMs } from './format.ts';
import { swatch, token } from './plotting.ts';
import { SYSTEMS_SHOWN, totalsOf } from './stacks.ts';

/** The colour of each system, and its mean time in these ticks. */
export function legendOf(ticks: readonly TickReport[], systems: readonly string[]): HTMLElement[] {
  if (ticks.length === 0) return [];
  const totals = totalsOf(ticks);
  const sumOf = (some: typeof totals): number => some.reduce((sum, [, ms]) => sum + ms, 0);
  const line = (name: string, ms: number, place?: number): HTMLElement =>
    h(
      'p',
      {},
      place !== undefined && swatch(token(`series-${place}`)),
      h('span', { title: name }, name),
      h('b', {}, formatMs(ms / ticks.length)),
    );
  const title = ticks.length === 1 ? `Tick ${formatCount(ticks[0].tick)}` : 'Mean tick';
  const rest = totals.filter(([name]) => !systems.includes(name));
  return [
    line(title, sumOf(totals)),
    ...totals.flatMap(([name, ms]) => (systems.includes(name) ? line(name, ms, systems.indexOf(name)) : [])),
    line(`${rest.length} more`, sumOf(rest), SYSTEMS_SHOWN),
  ];
}
