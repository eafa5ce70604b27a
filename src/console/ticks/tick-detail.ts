import type { FlameProgress, TickFlame, TickReport } from '../../server/admin/web-console/shapes.ts';
import { get, post } from '../shell/api.ts';
import { badge, button, card, formatCount, h } from '../shell/elements.ts';
import { messageOf } from '../shell/notices.ts';
import { poll } from '../shell/poll.ts';
import { blameOf } from './blame.ts';
import { flameGraph } from './flame-graph.ts';
import { formatMs } from './format.ts';

const PROGRESS_EVERY_MS = 250;
const FEWEST_SAMPLES = 3;
/** A replay that is this many times quicker has missed what made the tick slow. */
const MUCH_QUICKER = 3;

const note = (text: string, tone = 'warn'): HTMLElement => h('p', { class: `note ${tone}` }, text);

function describeProgress({ done, total }: FlameProgress): string {
  if (done === undefined) return "Loading the flight recorder's checkpoint in another process.";
  if (done + 1 >= total) return 'Profiling the tick.';
  return `Replaying the ticks before it: ${formatCount(done)} of ${formatCount(total - 1)}.`;
}

function progressOf(tick: number, running: AbortSignal, cancel: () => void): HTMLElement {
  const [bar, text] = [h('progress'), h('span', { class: 'muted' }, 'Starting the replay.')];
  poll(running, PROGRESS_EVERY_MS, async () => {
    const progress = await get<FlameProgress | null>('/flame/progress', {}, running);
    if (progress?.tick !== tick) return;
    text.textContent = describeProgress(progress);
    if (progress.done !== undefined) bar.value = progress.done / progress.total;
  });
  return h('div', { class: 'row' }, bar, button('Cancel', cancel), text);
}

function resultOf(
  { root, samples, warnings }: TickFlame,
  { ms }: TickReport,
  signal: AbortSignal,
): HTMLElement[] {
  const notes = warnings.map((warning) => note(warning));
  const replayed = `Its replay took ${formatMs(root.value)}`;
  if (root.value * MUCH_QUICKER < ms)
    notes.push(
      note(
        `${replayed}. The rest went to what a replay does not repeat: saving, sockets, garbage collection or waiting for a core.`,
      ),
    );
  if (samples < FEWEST_SAMPLES) return [...notes, note('The replay was too quick to be sampled.')];
  const title = h('h3', {}, `Flame graph. ${replayed}, in ${formatCount(samples)} samples.`);
  return [...notes, title, flameGraph(root, signal)];
}

/** Asks for a tick's flame graph, and shows in `holder` how that goes. */
async function profileInto(holder: HTMLElement, timed: TickReport, signal: AbortSignal): Promise<void> {
  const own = new AbortController();
  const running = AbortSignal.any([signal, own.signal]);
  holder.replaceChildren(progressOf(timed.tick, running, () => own.abort()));
  try {
    const flame = await post<TickFlame>('/flame', { tick: timed.tick }, running);
    holder.replaceChildren(...resultOf(flame, timed, signal));
  } catch (error) {
    const why = running.aborted ? note('The profile was cancelled.') : note(messageOf(error), 'bad');
    holder.replaceChildren(
      why,
      h(
        'div',
        {},
        button('Try again', () => profileInto(holder, timed, signal)),
      ),
    );
  } finally {
    own.abort();
  }
}

/** One tick's blame, and its flame graph. Aborting the signal ends the replay on the server too. */
export function tickDetail(timed: TickReport, isSlow: boolean, signal: AbortSignal): HTMLElement {
  const holder = h('div', { class: 'profile' });
  void profileInto(holder, timed, signal);
  const time = badge(formatMs(timed.ms), isSlow ? 'bad' : '');
  return card([`Tick ${formatCount(timed.tick)}`, time], blameOf(timed), holder);
}
