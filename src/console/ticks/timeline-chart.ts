import uPlot from 'uplot';
import type { TickReport, Timeline } from '../../server/admin/web-console/shapes.ts';
import { formatCount, h } from '../shell/elements.ts';
import { formatMs } from './format.ts';
import { axis, plotIn, token } from './plotting.ts';
import { percentile, SYSTEMS_SHOWN, slowestOf, stackedHeights, usualHeight } from './stacks.ts';

/** A bar may be a pixel wide, so the pointer takes the slowest tick this near to it. */
const REACH_PX = 5;
const LABEL_PX = 64;
const MARK_PX = 8;
const LEAST_TICKS = 60;

interface ChartData extends Timeline {
  readonly systems: readonly string[];
  readonly isFullHeight: boolean;
  readonly chosen: number | undefined;
}

interface Listeners {
  onPoint(tick: TickReport | undefined): void;
  onChoose(tick: TickReport): void;
  onZoom(first: number, last: number): void;
}

/** A bar for each tick, stacked by system. */
export class TimelineChart {
  readonly element = h('div', { class: 'plot timeline', role: 'img', 'aria-label': 'Time of each tick' });
  private readonly plot: uPlot;
  private data: ChartData | undefined;
  private ceiling = 1;

  constructor(signal: AbortSignal, { onPoint, onChoose, onZoom }: Listeners) {
    const paths = uPlot.paths.bars?.({ size: [0.85, 24] });
    // The tallest is drawn first, and each lower one over it.
    const fills = Array.from({ length: SYSTEMS_SHOWN + 1 }, (_, place) => token(`series-${place}`)).reverse();
    const pointed = (): TickReport | undefined => this.tickNear(this.plot.cursor.left ?? -1);
    const zoom = (plot: uPlot): void => {
      const { left, width } = plot.select;
      if (width === 0) return;
      onZoom(Math.floor(plot.posToVal(left, 'x')), Math.ceil(plot.posToVal(left + width, 'x')));
      plot.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
    };
    this.plot = plotIn(this.element, signal, {
      padding: [24, 8, 0, 0],
      series: [{}, ...fills.map((fill) => ({ fill, width: 0, paths, points: { show: false } }))],
      scales: {
        x: { time: false, range: (_, first, last) => [Math.min(first, last - LEAST_TICKS) - 1, last + 1] },
        y: { range: () => [0, this.ceiling] },
      },
      axes: [
        axis({
          size: 24,
          grid: { show: false },
          space: 80,
          values: (_, ticks) => ticks.map((tick) => (tick < 1 ? '' : formatCount(tick))),
        }),
        axis({ size: 58, values: (_, times) => times.map((ms) => `${formatCount(ms)} ms`) }),
      ],
      cursor: { y: false, points: { show: false }, drag: { setScale: false, dist: 6 } },
      hooks: { setCursor: [() => onPoint(pointed())], setSelect: [zoom], draw: [() => this.annotate()] },
    });
    this.plot.over.addEventListener('click', ({ offsetX }) => {
      const tick = this.tickNear(offsetX);
      if (tick) onChoose(tick);
    });
  }

  show(data: ChartData): void {
    const { ticks, systems, isFullHeight, slowMs } = data;
    this.data = data;
    this.ceiling = 1.05 * (isFullHeight ? percentile(ticks, 1) : usualHeight(ticks, slowMs)) || 1;
    this.plot.setData([ticks.map(({ tick }) => tick), ...stackedHeights(ticks, systems).reverse()]);
  }

  private tickNear(left: number): TickReport | undefined {
    if (left < 0 || !this.data) return undefined;
    const at = this.plot.posToVal(left, 'x');
    const reach = Math.max(0.5, this.plot.posToVal(left + REACH_PX, 'x') - at);
    return slowestOf(this.data.ticks.filter(({ tick }) => Math.abs(tick - at) <= reach))[0];
  }

  private annotate(): void {
    const { data, plot } = this;
    if (!data || data.ticks.length === 0) return;
    plot.ctx.save();
    plot.ctx.font = `600 ${11 * devicePixelRatio}px ${token('sans')}`;
    plot.ctx.textBaseline = 'bottom';
    this.shadeUnrecorded(data);
    this.markSlowLine(data);
    this.markTicks(data);
    plot.ctx.restore();
  }

  private shadeUnrecorded({ ticks, firstRecorded }: ChartData): void {
    const { ctx, bbox } = this.plot;
    if (firstRecorded <= ticks[0].tick) return;
    const width = Math.min(bbox.width, this.plot.valToPos(firstRecorded - 0.5, 'x', true) - bbox.left);
    ctx.fillStyle = `${token('surface')}99`;
    ctx.fillRect(bbox.left, bbox.top, width, bbox.height);
    const text = 'Older than the flight recorder';
    ctx.fillStyle = token('muted');
    ctx.textAlign = 'center';
    if (ctx.measureText(text).width < width)
      ctx.fillText(text, bbox.left + width / 2, bbox.top + 20 * devicePixelRatio);
  }

  private markSlowLine({ slowMs }: ChartData): void {
    const { ctx, bbox } = this.plot;
    ctx.fillStyle = token('bad');
    if (slowMs <= this.ceiling) ctx.fillRect(bbox.left, this.plot.valToPos(slowMs, 'y', true), bbox.width, 1);
  }

  /** Marks the chosen tick and the slow ones, and writes the times of those and of cut bars as far as there is room. */
  private markTicks({ ticks, slowMs, chosen }: ChartData): void {
    const { ctx, bbox } = this.plot;
    const tall = slowestOf(ticks.filter(({ ms }) => ms > Math.min(slowMs, this.ceiling)));
    const [half, mark] = [LABEL_PX / 2, MARK_PX].map((pixels) => pixels * devicePixelRatio);
    const taken: number[] = [];
    ctx.textAlign = 'center';
    for (const { tick, ms } of [...ticks.filter(({ tick }) => tick === chosen), ...tall]) {
      const x = this.plot.valToPos(tick, 'x', true);
      const middle = Math.min(x, ctx.canvas.width - half);
      const tone = tick === chosen ? 'accent' : ms > slowMs ? 'bad' : 'muted';
      ctx.fillStyle = token(tone);
      if (tone !== 'muted') ctx.fillRect(x - mark / 2, bbox.top - mark, mark, mark / 2);
      if (taken.some((other) => Math.abs(other - middle) < 2 * half)) continue;
      taken.push(middle);
      ctx.fillText(formatMs(ms), middle, bbox.top - mark);
    }
  }
}
