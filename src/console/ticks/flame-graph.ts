import flamegraph from 'd3-flame-graph';
import { select } from 'd3-selection';
import type { FlameFrame } from '../../server/admin/web-console/shapes.ts';
import { button, h, searchBox } from '../shell/elements.ts';
import { formatMs, formatShare } from './format.ts';
import { swatch, token } from './plotting.ts';

const OWNERS: Readonly<Record<FlameFrame['owner'], string>> = {
  game: 'Your game',
  plugin: 'Standard plugins',
  engine: 'The core',
  runtime: 'Node and libraries',
};
const HINT = 'Each frame is called by the one above it. Click one to zoom.';

/** The root is on top, so that the graph grows downwards as the page does. */
export function flameGraph(root: FlameFrame, signal: AbortSignal): HTMLElement {
  const holder = h('div', { class: 'flame' });
  const details = h('p', { class: 'muted details' }, HINT);
  const found = h('output', { class: 'muted' });
  const timeAndShare = (ms: number): string => `${formatMs(ms)}, ${formatShare(ms, root.value)}`;
  const colours = new Map([...Object.keys(OWNERS), 'found'].map((name) => [name, token(`flame-${name}`)]));
  const chart = flamegraph<FlameFrame>()
    .inverted(true)
    .cellHeight(20)
    .minFrameSize(1)
    .transitionDuration(0)
    .resetHeightOnZoom(true)
    .sort((one, other) => other.data.value - one.data.value)
    .setColorMapper(({ data, highlight }) => colours.get(highlight ? 'found' : data.owner) ?? '')
    .setLabelHandler(({ data }) =>
      [data.name, data.place, timeAndShare(data.value)].filter(Boolean).join(' · '),
    )
    .setDetailsHandler((label) => details.replaceChildren(label ?? HINT))
    // The library's own match would take what is typed for a regular expression.
    .setSearchMatch(
      ({ data }, term) => term !== '' && `${data.name} ${data.place}`.toLowerCase().includes(term),
    )
    .setSearchHandler((frames, ms) => {
      found.textContent =
        search.value && (frames.length > 0 ? `Found: ${timeAndShare(ms)}` : 'No frame matches.');
    });
  const find = (): void => chart.search(search.value.trim().toLowerCase());
  const search = searchBox('Find a function or file', find);

  let width = 0;
  const resizes = new ResizeObserver(() => {
    if (holder.clientWidth === width || holder.clientWidth === 0) return;
    if (width === 0) {
      select(holder).datum(root).call(chart.width(holder.clientWidth));
      details.scrollIntoView({ block: 'nearest' });
    }
    width = holder.clientWidth;
    chart.width(width);
    find();
  });
  resizes.observe(holder);
  signal.addEventListener('abort', () => resizes.disconnect());

  const keys = Object.entries(OWNERS).map(([owner, name]) =>
    h('span', { class: 'muted' }, swatch(token(`flame-${owner}`)), name),
  );
  const tools = h(
    'div',
    { class: 'row' },
    search,
    button('Zoom out', () => chart.resetZoom()),
    found,
    h('div', { class: 'row keys' }, ...keys),
  );
  return h('div', { class: 'flame-graph' }, tools, holder, details);
}
