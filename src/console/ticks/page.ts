import './ticks.css';
import type { TickReport, Timeline } from '../../server/admin/web-console/shapes.ts';
import { get } from '../shell/api.ts';
import { badge, button, card, empty, figure, formatCount, h, refill } from '../shell/elements.ts';
import { LatestTask } from '../shell/latest-task.ts';
import { poll } from '../shell/poll.ts';
import { type Page, type Route, setQuery } from '../shell/router.ts';
import { Table } from '../shell/table.ts';
import { culpritOf } from './blame.ts';
import { formatMs } from './format.ts';
import { gauges } from './gauges.ts';
import { legendOf } from './legend.ts';
import { chooseSystems, percentile, slowestOf } from './stacks.ts';
import { tickDetail } from './tick-detail.ts';
import { TimelineChart } from './timeline-chart.ts';

const EVERY_MS = 500;
/** As many as the server keeps. */
const MOST_TICKS = 1500;
/** How long the chart stands still after the pointer has moved over it, so that a tick can be clicked. */
const AIMING_MS = 3000;
const SLOWEST_LISTED = 8;
const INVITATION = 'Click a tick, in the chart or the list, to see its handlers and its flame graph.';

class TicksView {
  private timeline: Timeline = { ticks: [], tickMs: 0, slowMs: 0, firstRecorded: 0 };
  private shown: readonly TickReport[] = [];
  private systems: readonly string[] = [];
  /** While it is set, the chart stands still on these ticks. */
  private zoomed: readonly TickReport[] | undefined;
  private stillUntilMs = 0;
  private isFullHeight = false;
  private chosen: number | undefined;
  private readonly profiling = new LatestTask();
  private readonly chart: TimelineChart;
  private readonly figures = h('div', { class: 'row figures' });
  private readonly controls = h('div', { class: 'row' });
  private readonly legend = h('div', { class: 'legend' });
  private readonly detail = h('div', {}, card('One tick', empty(INVITATION)));
  private readonly slowest = new Table<TickReport>({
    emptyText: 'No tick has run yet.',
    columns: [
      { title: 'Tick', cell: (timed) => this.buttonFor(timed) },
      { title: 'Mostly in', cell: culpritOf },
      { title: 'Time', isNumeric: true, cell: (timed) => this.durationCell(timed) },
    ],
  });

  constructor(
    root: HTMLElement,
    private readonly route: Route,
  ) {
    const { signal } = route;
    this.chart = new TimelineChart(signal, {
      onPoint: (timed) => this.showLegend(timed ? [timed] : this.shown),
      onChoose: (timed) => this.choose(timed),
      onZoom: (first, last) => this.zoomTo(this.shown.filter(({ tick }) => tick >= first && tick <= last)),
    });
    const chart = h('div', { class: 'chart' }, this.chart.element, this.legend);
    root.append(
      card(['Time by system', this.figures, this.controls], chart),
      gauges(signal),
      h('div', { class: 'drill' }, card('Slowest ticks', this.slowest.element), this.detail),
    );
    for (const { element } of [this.chart, this.slowest]) {
      element.addEventListener('pointermove', () => this.holdStill(AIMING_MS));
      element.addEventListener('pointerleave', () => this.holdStill(0));
    }
    poll(signal, EVERY_MS, () => this.fetch());
  }

  private async fetch(): Promise<void> {
    const { ticks } = this.timeline;
    const fresh = await get<Timeline>('/timeline', { after: ticks.at(-1)?.tick }, this.route.signal);
    this.timeline = { ...fresh, ticks: [...ticks, ...fresh.ticks].slice(-MOST_TICKS) };
    const linked =
      ticks.length === 0 && fresh.ticks.find(({ tick }) => `${tick}` === this.route.query.get('tick'));
    if (linked) this.choose(linked);
    else if (ticks.length === 0 || performance.now() > this.stillUntilMs) this.draw();
  }

  private holdStill(ms: number): void {
    this.stillUntilMs = performance.now() + ms;
  }

  private draw(): void {
    const { timeline, isFullHeight, chosen } = this;
    const ticks = this.zoomed ?? timeline.ticks;
    this.shown = ticks;
    this.systems = chooseSystems(ticks, this.systems);
    this.showLegend(ticks);
    this.chart.show({ ...timeline, ticks, systems: this.systems, isFullHeight, chosen });
    this.slowest.show(slowestOf(ticks).slice(0, SLOWEST_LISTED));
    this.showHeading(ticks);
  }

  private showHeading(ticks: readonly TickReport[]): void {
    const { tickMs, slowMs } = this.timeline;
    const slow = ticks.filter(({ ms }) => ms > slowMs).length;
    refill(this.figures, [
      figure('Median', formatMs(percentile(ticks, 0.5))),
      figure('p99', formatMs(percentile(ticks, 0.99))),
      figure('Budget', formatMs(tickMs)),
      badge(`${formatCount(slow)} slow of ${formatCount(ticks.length)}`, slow > 0 ? 'bad' : 'good'),
    ]);
    const toggleHeight = (): void => {
      this.isFullHeight = !this.isFullHeight;
      this.draw();
    };
    refill(this.controls, [
      button('Full height', toggleHeight, { 'aria-pressed': String(this.isFullHeight) }),
      this.zoomed
        ? button('Go live', () => this.zoomTo([]), { class: 'primary' })
        : button('Pause', () => this.zoomTo(this.shown), { title: 'Or drag across the chart to zoom.' }),
    ]);
  }

  private showLegend(ticks: readonly TickReport[]): void {
    this.legend.replaceChildren(...legendOf(ticks, this.systems));
  }

  /** With no ticks, the chart is live again. */
  private zoomTo(ticks: readonly TickReport[]): void {
    this.zoomed = ticks.length > 0 ? ticks : undefined;
    this.draw();
  }

  private choose(timed: TickReport): void {
    this.chosen = timed.tick;
    setQuery({ tick: timed.tick });
    const signal = this.profiling.restart(this.route.signal);
    this.detail.replaceChildren(tickDetail(timed, timed.ms > this.timeline.slowMs, signal));
    this.detail.scrollIntoView({ block: 'nearest' });
    this.draw();
  }

  private buttonFor(timed: TickReport): HTMLElement {
    const isChosen = String(timed.tick === this.chosen);
    return button(formatCount(timed.tick), () => this.choose(timed), { 'aria-pressed': isChosen });
  }

  private durationCell({ ms }: TickReport): HTMLElement | string {
    return ms > this.timeline.slowMs ? badge(formatMs(ms), 'bad') : formatMs(ms);
  }
}

export const ticksPage: Page = {
  name: 'ticks',
  title: 'Ticks',
  mount: (root, route) => new TicksView(root, route),
};
