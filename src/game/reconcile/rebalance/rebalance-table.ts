import { counted } from '../../../problems/counted.ts';
import { terminalSafe } from '../../../problems/format-problem.ts';
import type { Rebalance, RecordChange } from './record-change.ts';

const MOST_LINES = 30;
const WIDEST_VALUE = 28;
const LEAD_IN = 8;
const HEADINGS = ['Record', 'Field', 'From', 'To', 'Took', 'Kept'];
const FIRST_COUNT = HEADINGS.indexOf('Took');

/** Rows that differ only in their record, as when a parent is edited, or a column is filled down. */
function alike(rows: readonly RecordChange[]): RecordChange[][] {
  const groups = new Map<string, RecordChange[]>();
  for (const row of rows) {
    const key = JSON.stringify([row.field, row.from, row.to]);
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

/** Long values are shown from just before where they part. */
function shortened(from = '-', to = '-'): string[] {
  let same = 0;
  while (same < from.length && from[same] === to[same]) same++;
  const start = Math.max(from.length, to.length) > WIDEST_VALUE ? Math.max(0, same - LEAD_IN) : 0;
  return [from, to].map((whole) => {
    const text = (start > 0 ? `…${whole.slice(start)}` : whole).replace(/\s+/g, ' ') || '""';
    return text.length > WIDEST_VALUE ? `${text.slice(0, WIDEST_VALUE - 1)}…` : text;
  });
}

function cellsOf(group: readonly RecordChange[]): string[] {
  const [{ record, field, from, to }] = group;
  const total = (count: 'took' | 'kept'): string => String(group.reduce((sum, row) => sum + row[count], 0));
  const records = group.length > 1 ? `${record} and ${group.length - 1} more` : record;
  return [records, field, ...shortened(from, to), total('took'), total('kept')].map(terminalSafe);
}

/** The lines of a table that fits a screen, or none if no value has changed. */
export function rebalanceTable({ rows, values, records }: Rebalance): string[] {
  if (values === 0) return [];
  const groups = (rows.length > MOST_LINES ? alike(rows) : rows.map((row) => [row])).slice(0, MOST_LINES);
  const cells = [HEADINGS, ...groups.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const padded = (cell: string, column: number): string =>
    column < FIRST_COUNT ? cell.padEnd(widths[column]) : cell.padStart(widths[column]);
  const unlisted = values - groups.flat().length;
  return [
    `Changes to ${counted(values, 'value')} in ${counted(records, 'record')}, and how many things took each or kept their own:`,
    ...cells.map((row) => `  ${row.map(padded).join('  ')}`),
    ...(unlisted > 0 ? [`  And ${unlisted} more.`] : []),
  ];
}
