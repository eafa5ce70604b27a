import type { ComponentInfo, TableRow } from '../../server/admin/world/types.ts';
import { call } from '../shell/api.ts';
import { card, formatCount } from '../shell/elements.ts';
import type { Column } from '../shell/table.ts';
import { searchInput } from '../things/forms.ts';
import { thingLink } from '../things/links.ts';
import { LiveTable } from '../things/live-table.ts';
import { shownValue } from '../things/values.ts';

function columnsOf({ key, fields }: ComponentInfo): Column<TableRow>[] {
  const others = fields.filter(({ name }) => name !== key);
  return [
    { title: key ?? '', cell: (row) => thingLink({ id: row.id, name: String(row.key) }) },
    ...others.map((field) => ({
      title: field.name,
      cell: ({ values }: TableRow) => shownValue(field, values[field.name]),
    })),
    { title: 'Holds', isNumeric: true, cell: ({ holds }) => holds > 0 && formatCount(holds) },
  ];
}

/** The rows of one of the game's tables. */
export class TableView {
  readonly element: HTMLElement;
  private readonly rows: LiveTable<TableRow>;

  constructor(readonly table: ComponentInfo) {
    const search = searchInput('Find a key', () => this.rows.rewind());
    this.rows = new LiveTable(
      { columns: columnsOf(table), emptyText: 'There are no such rows.' },
      (paging, signal) => call('world/rows', { table: table.name, text: search.value, ...paging }, signal),
    );
    this.element = card([`Table ${table.name}`, search], this.rows.element);
  }

  watch(signal: AbortSignal): void {
    this.rows.watch(signal);
  }
}
