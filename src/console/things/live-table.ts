import type { Page, Paging } from '../../server/admin/world/types.ts';
import { empty, h, refill } from '../shell/elements.ts';
import { poll } from '../shell/poll.ts';
import { Table, type TableOptions } from '../shell/table.ts';

const EVERY_MS = 1500;

export type PageFetcher<Row> = (paging: Paging, signal: AbortSignal) => Promise<Page<Row>>;

/** One page of rows that have all been fetched. */
export function pageOf<Row>(rows: readonly Row[], { offset, limit }: Paging): Page<Row> {
  return { rows: rows.slice(offset).slice(0, limit), total: rows.length };
}

/** A table that the server pages, and that is kept up to date while it is watched. */
export class LiveTable<Row> {
  readonly element = h('div', { class: 'live' }, empty('Loading…'));
  /** Fetches the page again at once. */
  refresh = (): void => {};
  private readonly table: Table<Row>;

  constructor(
    options: Omit<TableOptions<Row>, 'onView'>,
    private readonly fetchPage: PageFetcher<Row>,
  ) {
    this.table = new Table({ ...options, onView: () => this.refresh() });
  }

  watch(signal: AbortSignal): this {
    this.refresh = poll(signal, EVERY_MS, () => this.load(signal));
    return this;
  }

  /** Goes back to the first page, as after a new search. */
  rewind(): void {
    this.table.rewind();
    this.refresh();
  }

  /** A row that has changed is a new element, and a keyboard would lose its place. */
  private focusLink(href: string): void {
    [...this.element.querySelectorAll('a')]
      .find((link) => link.href === href)
      ?.focus({ preventScroll: true });
  }

  private async load(signal: AbortSignal): Promise<void> {
    const { view } = this.table;
    const { rows, total } = await this.fetchPage({ offset: view.offset, limit: view.limit }, signal);
    if (view !== this.table.view) return;
    if (rows.length === 0 && view.offset > 0) return this.rewind();
    const focused = this.element.querySelector<HTMLAnchorElement>('a:focus');
    this.table.showPage(rows, total);
    if (focused && !focused.isConnected) this.focusLink(focused.href);
    this.element.classList.toggle('is-empty', total === 0);
    refill(this.element, [this.table.element]);
  }
}
