import type { PlayerRow } from '../../server/admin/world/types.ts';
import { call } from '../shell/api.ts';
import { badge, h } from '../shell/elements.ts';
import type { Column } from '../shell/table.ts';
import { Tabs } from '../shell/tabs.ts';
import { searchInput } from '../things/forms.ts';
import { playerLink } from '../things/links.ts';
import { LiveTable } from '../things/live-table.ts';

const FILTERS: Readonly<Record<string, boolean | undefined>> = {
  All: undefined,
  Online: true,
  Offline: false,
};

export function badgesOf({ world, id, guest, banned, muted }: PlayerRow): (HTMLElement | false)[] {
  return [
    world === null ? badge('offline') : badge(id ? 'online' : `in ${world}`, 'good'),
    guest && badge('guest'),
    banned !== null && badge('banned', 'bad'),
    muted !== null && badge('muted', 'warn'),
  ];
}

const columns: Column<PlayerRow>[] = [
  { title: 'Name', cell: ({ name }) => playerLink(name) },
  { title: 'State', cell: (row) => h('span', { class: 'row' }, ...badgesOf(row)) },
  { title: 'Roles', cell: ({ roles }) => roles.join(', ') },
];

/** Every account, and the guests who are here. */
export class PlayerList {
  readonly element: HTMLElement;
  private readonly search = searchInput('Find a player', () => this.table.rewind());
  private readonly tabs = new Tabs(Object.keys(FILTERS), () => this.table.rewind());
  private readonly table: LiveTable<PlayerRow> = new LiveTable(
    { columns, emptyText: 'There are no such players.' },
    (paging, signal) =>
      call(
        'players/list',
        { text: this.search.value, online: FILTERS[this.tabs.selected], ...paging },
        signal,
      ),
  );

  constructor() {
    const pane = h('div', { class: 'pane stack' }, this.search, this.table.element);
    this.element = h('section', { class: 'card finder', 'aria-label': 'Players' }, this.tabs.element, pane);
  }

  watch(signal: AbortSignal): void {
    this.table.watch(signal);
  }
}
