import { counted } from '../../problems/counted.ts';
import type { HandlerTime, TickReport } from '../../server/instruments/trace.ts';

const SLOWEST_SHOWN = 5;
const PARTS_SHOWN = 3;

export function describeTicks(ticks: readonly TickReport[]): string[] {
  if (ticks.length === 0) return ['No tick has run yet.'];
  const sorted = ticks.toSorted((one, other) => one.ms - other.ms);
  const [median, p99] = [0.5, 0.99].map((share) =>
    sorted[Math.ceil(sorted.length * share) - 1].ms.toFixed(2),
  );
  return [
    `Ticks ${ticks[0].tick} to ${ticks[ticks.length - 1].tick}: median ${median} ms, p99 ${p99} ms. The slowest:`,
    ...sorted
      .slice(-SLOWEST_SHOWN)
      .reverse()
      .flatMap((tick) => describeTick(tick, true)),
  ];
}

export function describeTick(report: TickReport, knowsGarbage: boolean): string[] {
  const { tick, ms, gcMs, parts, handlers = [], spans = {} } = report;
  const costliest = Object.entries(parts).slice(0, PARTS_SHOWN);
  const where = costliest.map(([name, partMs]) => `${name} ${partMs.toFixed(2)}`).join(', ');
  const garbage = knowsGarbage ? `; collecting garbage ${gcMs.toFixed(2)}` : '';
  const line = (start: number | string, lineMs: number, text: string): string =>
    `${String(start).padStart(9)} ${lineMs.toFixed(2).padStart(8)} ms  ${text}`;
  return [
    line(tick, ms, where + garbage),
    ...handlers
      .slice(0, PARTS_SHOWN)
      .map((each) =>
        line(
          '',
          each.ms,
          `  ${each.name}, ${counted(each.calls, 'call')}, the slowest ${describeCall(each)}`,
        ),
      ),
    ...Object.entries(spans)
      .slice(0, PARTS_SHOWN)
      .map(([name, spanMs]) => line('', spanMs, `  the span ${name}`)),
  ];
}

export function describeCall({ slowest: { ms, thing, tick } }: HandlerTime): string {
  return `${ms.toFixed(2)} ms${thing ? ` on ${thing}` : ''}${tick ? ` in tick ${tick}` : ''}`;
}
