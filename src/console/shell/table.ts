import { button, type Child, empty, formatCount, h, refill } from './elements.ts';

const PAGE_ROWS = 50;
const collator = new Intl.Collator('en', { numeric: true });

type Value = string | number | undefined;

export interface Column<Row> {
  readonly title: string;
  /** What the column is sorted by, and shows unless it has a `cell`. Without it, the column cannot be sorted. */
  readonly value?: (row: Row) => Value;
  readonly cell?: (row: Row) => Child;
  readonly isNumeric?: boolean;
}

/** Which rows are to be shown. `sort` is a column's title. */
export interface ViewState {
  readonly sort?: string;
  readonly descending: boolean;
  readonly offset: number;
  readonly limit: number;
}

export interface TableOptions<Row> {
  readonly columns: readonly Column<Row>[];
  readonly emptyText?: string;
  readonly view?: Partial<ViewState>;
  /** Given when the server sorts and pages: fetch that view, and call `showPage`. */
  readonly onView?: (view: ViewState) => unknown;
}

function compare(one: Value = '', other: Value = ''): number {
  if (typeof one === 'number' && typeof other === 'number') return one - other;
  return collator.compare(String(one), String(other));
}

function sortedBy<Row>(rows: readonly Row[], value: (row: Row) => Value, sign: number): Row[] {
  const keyed = rows.map((row) => ({ row, key: value(row) }));
  return keyed.sort((one, other) => sign * compare(one.key, other.key)).map(({ row }) => row);
}

/** A sortable table that draws one page. Rows that have not changed keep their elements. */
export class Table<Row> {
  view: ViewState;
  columns: readonly Column<Row>[];
  private rows: readonly Row[] = [];
  private readonly head = h('tr');
  private readonly body = h('tbody');
  private readonly foot = h('footer', { class: 'pager' });
  readonly element = h(
    'div',
    { class: 'table' },
    h('div', { class: 'scroller' }, h('table', {}, h('thead', {}, this.head), this.body)),
    this.foot,
  );

  constructor(private readonly options: TableOptions<Row>) {
    this.columns = options.columns;
    this.view = { descending: false, offset: 0, limit: PAGE_ROWS, ...options.view };
  }

  /** The next rows to be shown are the first page's. */
  rewind(): void {
    this.view = { ...this.view, offset: 0 };
  }

  /** Takes every row, to sort and page here. */
  show(rows: readonly Row[]): void {
    const { sort, descending } = this.view;
    const value = this.columns.find(({ title }) => title === sort)?.value;
    this.rows = value ? sortedBy(rows, value, descending ? -1 : 1) : rows;
    if (this.view.offset >= rows.length) this.rewind();
    this.showOwnPage();
  }

  /** Takes the rows of `view` alone, and how many there are in all. */
  showPage(rows: readonly Row[], total: number): void {
    const headings = this.columns.map((column) => this.headingOf(column));
    const lines = rows.map((row) => this.lineOf(row));
    refill(this.head, headings);
    refill(this.body, lines);
    refill(this.foot, total === 0 ? [empty(this.options.emptyText ?? 'There are none.')] : this.pager(total));
  }

  private change(changes: Partial<ViewState>): void {
    this.view = { ...this.view, ...changes };
    if (this.options.onView) this.options.onView(this.view);
    else if (changes.sort) this.show(this.rows);
    else this.showOwnPage();
  }

  private showOwnPage(): void {
    const { offset, limit } = this.view;
    this.showPage(this.rows.slice(offset, offset + limit), this.rows.length);
  }

  private headingOf({ title, value, isNumeric = false }: Column<Row>): HTMLElement {
    const order = this.view.sort === title && (this.view.descending ? 'descending' : 'ascending');
    const sort = (): void =>
      this.change({ sort: title, offset: 0, descending: order ? order === 'ascending' : isNumeric });
    const attributes = { scope: 'col', class: isNumeric && 'numeric', 'aria-sort': order };
    return h('th', attributes, value ? button(title, sort) : title);
  }

  private lineOf(row: Row): HTMLElement {
    const cells = this.columns.map(({ value, cell, isNumeric }) =>
      h('td', { class: isNumeric && 'numeric' }, cell ? cell(row) : String(value?.(row) ?? '')),
    );
    return h('tr', {}, ...cells);
  }

  private pager(total: number): HTMLElement[] {
    const { offset, limit } = this.view;
    if (total <= limit && offset === 0) return [];
    const last = Math.min(total, offset + limit);
    const turn = (pages: number) => () =>
      this.change({ offset: Math.max(0, this.view.offset + pages * limit) });
    return [
      h('span', {}, `${formatCount(offset + 1)} to ${formatCount(last)} of ${formatCount(total)}`),
      button('Previous', turn(-1), { disabled: offset === 0 }),
      button('Next', turn(1), { disabled: last >= total }),
    ];
  }
}
