import type { InstanceRow, LocationRow, WorldSummary } from '../../server/admin/world/types.ts';
import { call } from '../shell/api.ts';
import { badge, formatCount, h } from '../shell/elements.ts';
import { LatestTask } from '../shell/latest-task.ts';
import type { Column } from '../shell/table.ts';
import { Tabs } from '../shell/tabs.ts';
import { searchInput } from '../things/forms.ts';
import { link, tableHref, thingHref, thingLink } from '../things/links.ts';
import { LiveTable, pageOf } from '../things/live-table.ts';
import { ThingSearchPane } from './thing-search.ts';

interface Pane {
  readonly element: HTMLElement;
  watch(signal: AbortSignal): unknown;
}

const twoLines = (first: Node | string, ...second: (Node | string | false)[]): HTMLElement =>
  h('div', { class: 'two-lines' }, first, h('small', {}, ...second));

const locationColumns: Column<LocationRow>[] = [
  {
    title: 'Location',
    cell: (row) => twoLines(thingLink(row), row.record, row.instance > 0 && ` in instance ${row.instance}`),
  },
  {
    title: 'Players',
    isNumeric: true,
    cell: ({ players }) => players > 0 && badge(formatCount(players), 'good'),
  },
  { title: 'Things', isNumeric: true, cell: ({ things }) => formatCount(things) },
];

const instanceColumns: Column<InstanceRow>[] = [
  {
    title: 'Instance',
    cell: ({ id, zone, key, entrance }) => {
      const name = `${zone} #${id}`;
      return twoLines(entrance ? link(thingHref(entrance), name) : name, key);
    },
  },
  {
    title: 'State',
    cell: ({ isAsleep, kept }) =>
      badge(isAsleep ? 'asleep' : kept ? 'kept' : 'awake', isAsleep ? '' : 'good'),
  },
  { title: 'Players', isNumeric: true, cell: ({ players }) => formatCount(players) },
];

function searchablePane<Row>(
  label: string,
  columns: readonly Column<Row>[],
  fetchPage: (asked: object, signal: AbortSignal) => Promise<{ rows: readonly Row[]; total: number }>,
): Pane {
  const search = searchInput(label, () => table.rewind());
  const table = new LiveTable({ columns }, (paging, signal) =>
    fetchPage({ text: search.value, ...paging }, signal),
  );
  return {
    element: h('div', { class: 'stack' }, search, table.element),
    watch: (signal) => table.watch(signal),
  };
}

function tablesPane(): Pane {
  const columns: Column<WorldSummary['tables'][number]>[] = [
    { title: 'Table', cell: ({ name, key }) => twoLines(link(tableHref(name), name), `by ${key}`) },
    { title: 'Rows', isNumeric: true, cell: ({ rows }) => formatCount(rows) },
  ];
  const own = h('a', {}, "The world's own entity");
  const table = new LiveTable({ columns, emptyText: 'This game has no tables.' }, async (paging, signal) => {
    const { tables, entity } = await call('world/summary', {}, signal);
    own.href = thingHref(entity);
    return pageOf(tables, paging);
  });
  return {
    element: h('div', { class: 'stack' }, own, table.element),
    watch: (signal) => table.watch(signal),
  };
}

/** The World page's lists, one at a time. */
export class Finder {
  readonly element: HTMLElement;
  private readonly search = new ThingSearchPane();
  private readonly panes: Readonly<Record<string, Pane>> = {
    Locations: searchablePane('Find a location', locationColumns, (asked, signal) =>
      call('world/locations', asked, signal),
    ),
    Things: this.search,
    Tables: tablesPane(),
    Instances: searchablePane('Find an instance', instanceColumns, (asked, signal) =>
      call('world/instances', asked, signal),
    ),
  };
  private readonly tabs = new Tabs(Object.keys(this.panes), (name) => this.open(name));
  private readonly body = h('div', { class: 'pane' });
  private page = AbortSignal.abort();
  private readonly watching = new LatestTask();

  constructor() {
    this.element = h('section', { class: 'card finder', 'aria-label': 'Find' }, this.tabs.element, this.body);
  }

  /** `query` may hold a search for things. */
  watch(signal: AbortSignal, query: URLSearchParams): void {
    this.page = signal;
    const isSearch = ['text', 'record', 'component'].some((name) => query.has(name));
    if (isSearch) this.search.searchFor(query);
    this.open(isSearch ? 'Things' : this.tabs.selected);
  }

  private open(name: string): void {
    const pane = this.panes[name];
    this.tabs.select(name);
    if (this.body.firstChild !== pane.element) this.body.replaceChildren(pane.element);
    pane.watch(this.watching.restart(this.page));
  }
}
