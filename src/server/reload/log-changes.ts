import { rebalanceTable } from '../../game/reconcile/rebalance/rebalance-table.ts';
import type { Changed } from '../../game/reconcile/report.ts';
import type { Log } from '../log.ts';

/** Collectors of logs cut a line that is much longer than these make it. */
const MOST_ROWS_LOGGED = 100;

export function linesOf({ changes, rebalance }: Changed): string[] {
  return [...changes, ...rebalanceTable(rebalance)];
}

/** All that an edit did is one entry, with the table's rows as data too. */
export function logChanges(log: Log, changed: Changed): void {
  const { rows, ...totals } = changed.rebalance;
  const fields = rows.length > 0 ? { rebalance: { ...totals, rows: rows.slice(0, MOST_ROWS_LOGGED) } } : {};
  const lines = linesOf(changed);
  if (lines.length > 0) log.info(fields, lines.join('\n'));
}
