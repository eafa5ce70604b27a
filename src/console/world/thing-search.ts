import type { FoundThing, ThingSearch } from '../../server/admin/world/types.ts';
import { call } from '../shell/api.ts';
import { button, empty, h, joined, problemLine, refill } from '../shell/elements.ts';
import { LatestTask } from '../shell/latest-task.ts';
import { messageOf } from '../shell/notices.ts';
import { setQuery } from '../shell/router.ts';
import { recordInput, searchInput, whenTyped } from '../things/forms.ts';
import { thingLine, thingLink } from '../things/links.ts';

const PAGE_ROWS = 40;
const HINT = 'Search by name, id, record or component.';

function lineOf(thing: FoundThing): HTMLElement {
  const where = h('small', {}, `#${thing.id}`, ...joined(['', ...thing.holders.map(thingLink)], ' in '));
  return h('li', {}, thingLine(thing), where);
}

/** Finds things anywhere in the world. A search may read every thing, so it runs only when it is asked for. */
export class ThingSearchPane {
  readonly element: HTMLElement;
  private readonly text = searchInput('Name or id', () => this.search());
  private readonly record: HTMLInputElement;
  private readonly component = h('select', { 'aria-label': 'Component', onchange: () => this.search() });
  private readonly list = h('ul', { class: 'found', 'aria-label': 'Things found' });
  private readonly foot = h('div', { class: 'pager', role: 'status' }, empty(HINT));
  private readonly searching = new LatestTask();

  constructor() {
    const [record, suggestions] = recordInput();
    this.record = Object.assign(record, { type: 'search', placeholder: 'Record' });
    whenTyped(record, () => this.search());
    const onkeydown = ({ key }: KeyboardEvent): unknown => key === 'Enter' && this.search();
    const filters = h(
      'search',
      { class: 'filters', onkeydown },
      this.text,
      record,
      suggestions,
      this.component,
    );
    this.element = h('div', { class: 'stack' }, filters, this.list, this.foot);
  }

  async watch(signal: AbortSignal): Promise<void> {
    const { components } = await call('world/summary', {}, signal);
    this.offer(components.map(({ name }) => name).sort(), this.component.value);
  }

  /** Runs the search in an address. */
  searchFor(query: URLSearchParams): void {
    const component = query.get('component') ?? '';
    this.text.value = query.get('text') ?? '';
    this.record.value = query.get('record') ?? '';
    this.offer(component ? [component] : [], component);
    void this.search();
  }

  private offer(names: readonly string[], chosen: string): void {
    const options = names.map((name) => h('option', {}, name));
    refill(this.component, [h('option', { value: '' }, 'Any component'), ...options]);
    this.component.value = chosen;
  }

  private async search(from?: number): Promise<void> {
    const signal = this.searching.restart();
    const [text, record, component] = [this.text, this.record, this.component].map(
      ({ value }) => value.trim() || undefined,
    );
    setQuery({ text, record, component });
    if (from === undefined) this.list.replaceChildren();
    if (!text && !record && !component) return refill(this.foot, [empty(HINT)]);
    refill(this.foot, [empty('Searching…')]);
    try {
      await this.append({ text, record, component, from, limit: PAGE_ROWS }, signal);
    } catch (error) {
      if (!signal.aborted) refill(this.foot, [problemLine(messageOf(error))]);
    }
  }

  private async append(asked: ThingSearch, signal: AbortSignal): Promise<void> {
    const { rows, next } = await call('world/search', asked, signal);
    if (rows.length === 0 && next !== undefined) return this.append({ ...asked, from: next }, signal);
    this.list.append(...rows.map(lineOf));
    const more = next !== undefined && button('Show more', () => this.search(next));
    refill(this.foot, [more, !this.list.hasChildNodes() && empty('Nothing in this world fits.')]);
  }
}
