import type { ThingRow } from '../../server/admin/world/types.ts';
import { formatCount } from '../shell/elements.ts';
import type { Column } from '../shell/table.ts';
import { recordLink, thingLine } from './links.ts';
import { LiveTable, type PageFetcher } from './live-table.ts';

const PAGE_ROWS = 20;

/** What is directly inside a thing or a location. */
export function contentsTable(
  fetchPage: PageFetcher<ThingRow>,
  more: readonly Column<ThingRow>[] = [],
): LiveTable<ThingRow> {
  const columns: Column<ThingRow>[] = [
    { title: 'Thing', cell: thingLine },
    { title: 'Record', cell: ({ record }) => recordLink(record) },
    ...more,
    { title: 'Holds', isNumeric: true, cell: ({ holds }) => holds > 0 && formatCount(holds) },
  ];
  return new LiveTable({ columns, emptyText: 'Nothing is in it.', view: { limit: PAGE_ROWS } }, fetchPage);
}
