import { describeCause, describeSide } from '../../protocol/history-wording.ts';
import type {
  HistoryAnswer,
  HistoryEntry,
  HistoryRequest,
  HistorySide,
} from '../../protocol/item-history.ts';
import { post } from '../shell/api.ts';
import { button, type Child, card, empty, formatCount, h, problemLine, refill } from '../shell/elements.ts';
import { messageOf } from '../shell/notices.ts';
import { poll } from '../shell/poll.ts';
import { searchInput } from './forms.ts';
import { link, locationHref, playerHref, thingHref, thingLink } from './links.ts';

const EVERY_MS = 3000;
const PAGE_ENTRIES = 25;
const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });

export const timeOf = (ms: number): HTMLElement =>
  h('time', { datetime: new Date(ms).toISOString() }, dates.format(ms));

function sideOf(side: HistorySide): Child {
  const { player, holder, place } = side;
  const shared = place && !place.instance && locationHref(place.location);
  const href = (holder && thingHref(holder.id)) || (player && playerHref(player)) || shared;
  return href ? link(href, describeSide(side)) : h('bdi', {}, describeSide(side));
}

function entryOf(entry: HistoryEntry): HTMLElement {
  const { thing, name, amount, times, becomes, from, to, cause, world, atMs } = entry;
  const what = h(
    'span',
    { class: 'what' },
    thingLink({ id: thing, name }),
    amount > 1 && h('span', { class: 'amount' }, ` ×${formatCount(amount)}`),
    times !== undefined && `, ${formatCount(times)} times`,
    becomes !== undefined &&
      h('span', { class: 'muted' }, ', then in ', thingLink({ id: becomes, name: '' })),
  );
  const way = h('span', { class: 'way' }, 'from ', sideOf(from), ' to ', sideOf(to));
  return h(
    'li',
    {},
    what,
    ' ',
    way,
    ' ',
    h('small', {}, timeOf(atMs), ` · ${world} · `, h('bdi', {}, describeCause(cause))),
  );
}

/** Who had a thing, or what a player gained and lost, newest first. */
export function historyCard(
  subject: Pick<HistoryRequest, 'thing' | 'player'>,
  signal: AbortSignal,
): HTMLElement {
  const list = h('ol', { class: 'history' });
  const foot = h('footer', { class: 'pager' }, empty('Loading…'));
  /** Where each page after the first starts, up to the one on show. */
  let starts: readonly string[] = [];
  let next: string | undefined;
  const turnTo = (pages: readonly string[]): void => {
    starts = pages;
    refresh();
  };
  const record = subject.player === undefined ? undefined : searchInput('Only this record', () => turnTo([]));
  const refresh = poll(signal, EVERY_MS, async () => {
    const asked = {
      ...subject,
      record: record?.value.trim() || undefined,
      before: starts.at(-1),
      limit: PAGE_ENTRIES,
    };
    const answer = await post<HistoryAnswer>('/history', asked, signal).catch(messageOf);
    if (typeof answer === 'string') return refill(foot, [problemLine(answer)]);
    next = answer.next;
    refill(list, answer.entries.map(entryOf));
    refill(foot, [
      answer.entries.length === 0 &&
        empty(next ? 'None is this recent. There may be older ones.' : 'No change of owner is on record.'),
      starts.length > 0 && button('Newer', () => turnTo(starts.slice(0, -1))),
      next !== undefined &&
        button('Older', () => next && next !== starts.at(-1) && turnTo([...starts, next])),
    ]);
  });
  return card(['History', record], list, foot);
}
