import type uPlot from 'uplot';
import { formatBytes } from '../../web/wording.ts';
import { card, formatCount, h } from '../shell/elements.ts';
import { type Reading, readings, statusEvents } from '../shell/status.ts';
import { plotIn, swatch, token } from './plotting.ts';

const LEAST_SECONDS = 5;

interface Line {
  readonly label: string;
  readonly colour: string;
  valueAt(now: Reading, before: Reading | undefined): number | null;
}

interface Gauge {
  readonly title: string;
  readonly lines: readonly Line[];
  format(value: number): string;
}

function rateOf(total: 'sentBytes' | 'receivedBytes'): Line['valueAt'] {
  return (now, before) => (before ? ((now[total] - before[total]) * 1000) / (now.atMs - before.atMs) : null);
}

const GAUGES: readonly Gauge[] = [
  {
    title: 'Players',
    format: formatCount,
    lines: [{ label: 'in the world', colour: 'series-2', valueAt: ({ players }) => players }],
  },
  {
    title: 'Traffic',
    format: (bytes) => `${formatBytes(bytes)}/s`,
    lines: [
      { label: 'sent', colour: 'series-0', valueAt: rateOf('sentBytes') },
      { label: 'received', colour: 'series-1', valueAt: rateOf('receivedBytes') },
    ],
  },
  {
    title: 'Memory',
    format: formatBytes,
    lines: [
      { label: 'resident', colour: 'series-3', valueAt: ({ residentBytes }) => residentBytes },
      { label: 'heap', colour: 'series-4', valueAt: ({ heapBytes }) => heapBytes },
    ],
  },
];

function gaugeCard({ title, lines, format }: Gauge, signal: AbortSignal): HTMLElement {
  const figures = lines.map(() => h('b'));
  const keys = lines.map(({ label, colour }, index) =>
    h('span', { class: 'muted' }, swatch(token(colour)), figures[index], ` ${label}`),
  );
  const holder = h('div', { class: 'plot' });
  /** Of the reading under the pointer, or else the latest. */
  const showFigures = ({ data, cursor }: uPlot): void => {
    for (const [index, figure] of figures.entries()) {
      const value = data[index + 1][cursor.idx ?? data[0].length - 1];
      figure.textContent = typeof value === 'number' ? format(value) : '–';
    }
  };
  const strokes = lines.map(({ colour }) => token(colour));
  const plot = plotIn(holder, signal, {
    series: [{}, ...strokes.map((stroke) => ({ stroke, fill: `${stroke}22`, points: { show: false } }))],
    axes: [{ show: false }, { show: false }],
    scales: {
      x: { time: false, range: (_, first, last) => [Math.min(first, last - LEAST_SECONDS), last] },
      y: { range: (_, __, most) => [-0.03 * (most || 1), 1.15 * (most || 1)] },
    },
    cursor: { y: false, drag: { x: false }, sync: { key: 'gauges' } },
    hooks: { setCursor: [showFigures], setData: [showFigures] },
  });
  const show = (): void =>
    plot.setData([
      readings.map(({ atMs }) => atMs / 1000),
      ...lines.map(({ valueAt }) => readings.map((now, index) => valueAt(now, readings[index - 1]))),
    ]);
  statusEvents.addEventListener('reading', show, { signal });
  show();
  return card([title, ...keys], holder);
}

/** Players, bytes and memory, since the console was opened. */
export function gauges(signal: AbortSignal): HTMLElement {
  return h('div', { class: 'gauges' }, ...GAUGES.map((gauge) => gaugeCard(gauge, signal)));
}
