import 'uplot/dist/uPlot.min.css';
import uPlot from 'uplot';
import { h } from '../shell/elements.ts';

/** A canvas cannot read the style sheet's variables for itself. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

export function swatch(colour: string): HTMLElement {
  const element = h('i', { class: 'swatch' });
  element.style.background = colour;
  return element;
}

export function axis(more: uPlot.Axis): uPlot.Axis {
  const grid = { stroke: token('line'), width: 1 };
  return { stroke: token('muted'), font: `11px ${token('sans')}`, grid, ticks: { show: false }, ...more };
}

/** A chart that fills `holder` until the page is left. */
export function plotIn(
  holder: HTMLElement,
  signal: AbortSignal,
  options: Omit<uPlot.Options, 'width' | 'height'>,
): uPlot {
  const size = () => ({ width: holder.clientWidth || 1, height: holder.clientHeight || 1 });
  const blank = options.series.map(() => []) as unknown as uPlot.AlignedData;
  const plot = new uPlot({ legend: { show: false }, ...options, ...size() }, blank, holder);
  const resizes = new ResizeObserver(() => plot.setSize(size()));
  resizes.observe(holder);
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    plot.destroy();
  });
  return plot;
}
