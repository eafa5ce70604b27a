import type { PlayerRow } from '../../server/admin/world/types.ts';
import { badge, button, h } from '../shell/elements.ts';
import type { Column } from '../shell/table.ts';
import { ask } from '../things/ask.ts';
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
  private filter = 'All';
  private readonly search = searchInput('Find a player', () => this.table.rewind());
  private readonly tabs = Object.keys(FILTERS).map((name) => button(name, () => this.choose(name)));
  private readonly table: LiveTable<PlayerRow> = new LiveTable(
    { columns, emptyText: 'There are no such players.' },
    (paging, signal) =>
      ask('players/list', { text: this.search.value, online: FILTERS[this.filter], ...paging }, signal),
  );

  constructor() {
    const pane = h('div', { class: 'pane stack' }, this.search, this.table.element);
    const tabs = h('div', { class: 'tabs' }, ...this.tabs);
    this.element = h('section', { class: 'card finder', 'aria-label': 'Players' }, tabs, pane);
    this.choose(this.filter);
  }

  watch(signal: AbortSignal): void {
    this.table.watch(signal);
  }

  private choose(filter: string): void {
    this.filter = filter;
    for (const tab of this.tabs) tab.ariaPressed = String(tab.textContent === filter);
    this.table.rewind();
  }
}
