import type { ComponentInfo, LocationRow, ThingDetail } from '../../server/admin/world/types.ts';
import { call, Refusal, STORED_EVERY_MS } from '../shell/api.ts';
import { card, empty, h } from '../shell/elements.ts';
import { LatestTask } from '../shell/latest-task.ts';
import { poll } from '../shell/poll.ts';
import type { Route } from '../shell/router.ts';
import { keep } from '../things/kept-element.ts';
import { Finder } from './finder.ts';
import { Inspector } from './inspector/inspector.ts';
import { LocationView } from './location-view.ts';
import { TableView } from './table-view.ts';

const THING_EVERY_MS = 500;
const MOST_ROWS = 500;

/** Of those on the first page, which is all of them in most worlds. */
async function busiestLocation(signal: AbortSignal): Promise<LocationRow> {
  const { rows } = await call('world/locations', { limit: MOST_ROWS }, signal);
  return rows.toSorted((one, other) => other.players - one.players || other.things - one.things)[0];
}

/** The World page's three columns: lists, a location or a table, and one thing. The first two are kept when a link is followed. */
export class WorldScreen {
  private readonly finder = new Finder();
  private readonly middle = h('div', { class: 'column middle' }, empty('Loading…'));
  private readonly side = h('div', { class: 'column side' });
  private readonly attach = keep(h('div', { class: 'world' }, this.finder.element, this.middle, this.side));
  private view: LocationView | TableView | undefined;
  private readonly watching = new LatestTask();

  async mount(root: HTMLElement, { path: [kind, name = ''], query, signal }: Route): Promise<void> {
    this.attach(root);
    this.finder.watch(signal, query);
    this.side.replaceChildren();
    this.watching.stop();
    if (kind === 'table') return this.openTable(name, signal);
    if (kind === 'thing' && !/^[1-9]\d{0,14}$/.test(name))
      return this.say(`${name} is not the id of a thing.`);
    if (kind === 'thing') return this.inspect(Number(name), signal);
    if (kind === 'location') return this.openLocation(name, signal);
    const last = this.view instanceof LocationView ? this.view.location : undefined;
    this.inspect((last ?? (await busiestLocation(signal))).id, signal);
  }

  private inspect(id: number, signal: AbortSignal): void {
    let [isFirst, isHere] = [true, true];
    const everyMs = (): number => (isHere ? THING_EVERY_MS : STORED_EVERY_MS);
    const refresh = poll(signal, everyMs, async () => {
      try {
        const thing = await call('world/thing', { id }, signal);
        await this.showWhereabouts(thing, isFirst, signal);
        inspector.show(thing);
        [isFirst, isHere] = [false, !thing.savedWith];
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        isHere = false;
        inspector.showMissing(error.message);
        await this.showLastPlace(signal);
      }
    });
    const hasMap = (): boolean => this.view instanceof LocationView && this.view.location.isMap;
    const moveOnMap = (thing: ThingDetail): unknown =>
      this.view instanceof LocationView && this.view.moveHere(thing);
    const inspector = new Inspector(id, { refresh, hasMap, moveOnMap }, signal);
    this.side.replaceChildren(inspector.element);
  }

  /** The middle of the page follows the thing from place to place. */
  private async showWhereabouts(thing: ThingDetail, isFirst: boolean, signal: AbortSignal): Promise<void> {
    const chain = [thing, ...thing.holders];
    const [outer, root] = [chain.at(-2), chain[chain.length - 1]];
    if (thing.savedWith) return this.say('It is with a character who is not in this world.');
    if (root.kind === 'row') return this.showRow(root.id, thing, signal);
    if (root.kind !== 'location') return this.say('It stands nowhere.');

    const kept =
      this.view instanceof LocationView && this.view.location.id === root.id ? this.view : undefined;
    const view = kept ?? new LocationView(await call('world/location', { id: root.id }, signal));
    const isSought = outer && (isFirst || !kept);
    const tile = isSought && (outer === thing ? thing : await call('world/thing', { id: outer.id }, signal));
    this.show(view, signal);
    view.map.mark(outer?.id, tile || undefined);
    if (outer === thing) view.map.follow(thing);
  }

  private async showRow(id: number, thing: ThingDetail, signal: AbortSignal): Promise<void> {
    const row = id === thing.id ? thing : await call('world/thing', { id }, signal);
    const table = row.components.find(({ key }) => key !== undefined);
    if (table) this.showTable(table, signal);
  }

  /** A thing that is gone leaves its location on show, unless that has gone too. */
  private async showLastPlace(signal: AbortSignal): Promise<void> {
    const { view } = this;
    const id = view instanceof LocationView && view.location.id;
    const isGone = id && !(await call('world/location', { id }, signal).catch(() => undefined));
    if (signal.aborted) return;
    if (view && !isGone) this.show(view, signal);
    else this.say('Choose a location, or search for a thing.');
  }

  /** A location of the shared world has its record as an address that holds in any world. */
  private async openLocation(record: string, signal: AbortSignal): Promise<void> {
    const { rows } = await call('world/locations', { text: record, limit: MOST_ROWS }, signal);
    const found = rows.find((row) => row.record === record.toUpperCase());
    if (found) this.inspect(found.id, signal);
    else this.say(`There is no location ${record} in this world.`);
  }

  private async openTable(name: string, signal: AbortSignal): Promise<void> {
    const { components } = await call('world/summary', {}, signal);
    const table = components.find((each) => each.name === name && each.key !== undefined);
    if (table) this.showTable(table, signal);
    else this.say(`There is no table called ${name}.`);
  }

  private showTable(table: ComponentInfo, signal: AbortSignal): void {
    const kept =
      this.view instanceof TableView && this.view.table.name === table.name ? this.view : undefined;
    this.show(kept ?? new TableView(table), signal);
  }

  private show(view: LocationView | TableView, signal: AbortSignal): void {
    if (view === this.view && this.watching.isStarted) return;
    if (view !== this.view) this.middle.replaceChildren(view.element);
    this.view = view;
    view.watch(this.watching.restart(signal));
  }

  private say(text: string): void {
    this.view = undefined;
    this.watching.stop();
    this.middle.replaceChildren(card('Location', empty(text)));
  }
}
