import type { Problem, RecordChange, ReloadResult } from '../../server/admin/web-console/shapes.ts';
import { badge, type Child, formatCount, h } from '../shell/elements.ts';
import { hrefOf } from '../shell/router.ts';
import { type Column, Table } from '../shell/table.ts';
import { formatPlace } from '../things/places.ts';

const PAGE_ROWS = 8;

const PROBLEM_COLUMNS: readonly Column<Problem>[] = [
  {
    title: 'Kind',
    value: ({ severity }) => severity,
    cell: ({ severity }) => badge(severity, severity === 'error' ? 'bad' : 'warn'),
  },
  { title: 'Place', value: ({ at }) => formatPlace(at), cell: ({ at }) => h('code', {}, formatPlace(at)) },
  {
    title: 'Problem',
    value: ({ what }) => what,
    cell: ({ what, fix }) => h('div', {}, what, h('p', { class: 'muted' }, fix)),
  },
];

function recordLink({ record, field }: RecordChange): HTMLElement {
  return h(
    'a',
    { class: 'mono', href: hrefOf(['content'], { with: field.split('.')[0], text: record }) },
    record,
  );
}

const CHANGE_COLUMNS: readonly Column<RecordChange>[] = [
  { title: 'Record', value: ({ record }) => record, cell: recordLink },
  { title: 'Field', value: ({ field }) => field },
  { title: 'From', value: ({ from }) => from, cell: ({ from }) => h('del', {}, from) },
  { title: 'To', value: ({ to }) => to, cell: ({ to }) => h('ins', {}, to) },
  { title: 'Things changed', isNumeric: true, value: ({ took }) => took },
  { title: 'Kept their own', isNumeric: true, value: ({ kept }) => kept },
];

function listOf<Row>(
  title: string,
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  sort?: string,
): Child {
  const table = new Table({ columns, view: { limit: PAGE_ROWS, sort } });
  table.show(rows);
  return rows.length > 0 && h('div', {}, h('h3', {}, title), table.element);
}

/** What came of a reload: its problems, the values that it changed, and what else it did. */
export function reloadReport({
  atMs,
  isApplied,
  message,
  problems,
  rebalance,
  changes,
}: ReloadResult): HTMLElement {
  const { rows, values, records } = rebalance;
  const hasErrors = problems.some(({ severity }) => severity === 'error');
  // The rest of the message would list the errors a second time.
  const [summary, ...why] = message.split('\n');
  const listed = rows.length < values ? `. The first ${formatCount(rows.length)} are listed.` : '';
  const outcome = h(
    'p',
    { class: 'row' },
    isApplied ? badge('Applied', 'good') : badge('Refused', 'bad'),
    summary,
    isApplied && values + changes.length === 0 && ' No value changed.',
    h('time', { class: 'muted' }, new Date(atMs).toLocaleString()),
  );
  return h(
    'div',
    { class: 'report' },
    outcome,
    !hasErrors && why.length > 0 && h('pre', { class: 'note bad' }, why.join('\n')),
    listOf(`Problems: ${formatCount(problems.length)}`, PROBLEM_COLUMNS, problems, 'Kind'),
    listOf(
      `Values changed: ${formatCount(values)}, in ${formatCount(records)} of the records${listed}`,
      CHANGE_COLUMNS,
      rows,
    ),
    listOf('Other changes', [{ title: 'What happened', cell: (line) => line }], changes),
  );
}
