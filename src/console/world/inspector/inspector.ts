import type { ThingDetail, ThingKind, ThingRef, ThingRow } from '../../../server/admin/world/types.ts';
import { call } from '../../shell/api.ts';
import {
  badge,
  button,
  card,
  empty,
  factList,
  h,
  joined,
  nameHeading,
  refill,
} from '../../shell/elements.ts';
import { LatestTask } from '../../shell/latest-task.ts';
import { toast } from '../../shell/notices.ts';
import { hrefOf } from '../../shell/router.ts';
import { contentsTable } from '../../things/contents.ts';
import { historyCard } from '../../things/history.ts';
import { iconOf, link, playerHref, playerLink, recordLink, thingLink } from '../../things/links.ts';
import { type PageFetcher, pageOf } from '../../things/live-table.ts';
import { formatPlace } from '../../things/places.ts';
import { ComponentPanel } from './component-panel.ts';
import { actsOn, askToAdd, askToRemove, isMovable } from './thing-acts.ts';

type Component = ThingDetail['components'][number];

const OWNABLE: readonly ThingKind[] = ['item', 'container', 'npc'];

export interface InspectorHost {
  /** Fetches the thing again at once. */
  refresh(): void;
  /** Lets a tile of the map on show be picked for the thing. */
  moveOnMap(thing: ThingDetail): void;
  hasMap(): boolean;
}

/** Saved components come first, then those that are not saved, and last those that the engine manages. */
const rankOf = ({ managed, saved }: Component): number => 2 * Number(managed) + Number(!saved);

const holderLink = (holder: ThingRef): HTMLElement =>
  holder.kind === 'player' ? playerLink(holder.name) : thingLink(holder);

function factsOf(thing: ThingDetail, hasMap: boolean): HTMLElement[] {
  const { record, source, holders, savedWith, kind, name } = thing;
  const tile = hasMap && holders.length === 1 && `, at ${thing.x},${thing.y}`;
  return factList([
    ['Record', recordLink(record)],
    [
      'Written at',
      source && h('a', { class: 'mono', href: hrefOf(['content'], { text: record }) }, formatPlace(source)),
    ],
    ['In', holders.length > 0 && h('span', {}, ...joined(holders.map(holderLink), ' in '), tile)],
    ['Saved with', savedWith && h('span', {}, playerLink(savedWith), ', who is not in this world')],
    ['Player', kind === 'player' && link(playerHref(name), 'Pack, vaults and moderation')],
  ]);
}

/** What is known of one thing, kept up to date without disturbing what is being typed. */
export class Inspector {
  readonly element = h('div', { class: 'inspector' });
  private readonly heading = h('header', { class: 'title' }, empty('Loading…'));
  private readonly facts = h('dl', { class: 'facts' });
  private readonly acts = h('div', { class: 'row acts' });
  private readonly list = h('div', { class: 'components' });
  private readonly add = button('Add…', () => this.addComponent(), { 'aria-label': 'Add a component' });
  private readonly componentsCard = card(['Components', this.add], this.list);
  private readonly contentsCard = card('Contents');
  private readonly panels = new Map<string, { shape: string; panel: ComponentPanel }>();
  private readonly contents = new LatestTask();
  private history: HTMLElement | undefined;
  private thing: ThingDetail | undefined;

  constructor(
    private readonly id: number,
    private readonly host: InspectorHost,
    private readonly signal: AbortSignal,
  ) {
    const top = h('section', { class: 'card', 'aria-label': 'Thing' }, this.heading, this.facts, this.acts);
    this.componentsCard.hidden = this.contentsCard.hidden = true;
    this.element.append(top, this.componentsCard, this.contentsCard);
  }

  show(thing: ThingDetail): void {
    this.thing = thing;
    const { name, kind, outOfPlay, savedWith } = thing;
    const title = nameHeading(name);
    const marks = [outOfPlay && badge('out of play', 'warn'), badge(kind), h('code', {}, `#${this.id}`)];
    refill(this.heading, [iconOf(thing), title, ...marks]);
    refill(this.facts, factsOf(thing, this.host.hasMap()));
    const latest = (): ThingDetail => this.thing ?? thing;
    const canPick = isMovable(thing) && this.host.hasMap();
    const pick = canPick && button('Move on map', () => this.host.moveOnMap(latest()));
    refill(this.acts, [pick, ...actsOn(latest, this.host.refresh)]);
    this.add.hidden = savedWith !== undefined;
    this.showComponents(thing);
    this.watchContents(kind !== 'location' && thing.contents.total > 0);
    if (OWNABLE.includes(kind)) this.showHistory();
  }

  /** Its history stays, since that says where it went. */
  showMissing(why: string): void {
    const title = nameHeading(this.thing?.name ?? `#${this.id}`);
    refill(this.heading, [title, badge('not here', 'bad')]);
    refill(this.facts, []);
    refill(this.acts, [h('p', { class: 'muted' }, why)]);
    this.componentsCard.hidden = true;
    this.watchContents(false);
    this.showHistory();
  }

  private showHistory(): void {
    this.history ??= this.element.appendChild(historyCard({ thing: this.id }, this.signal));
  }

  private showComponents(thing: ThingDetail): void {
    const sorted = thing.components.toSorted((one, other) => rankOf(one) - rankOf(other));
    const elements = sorted.map((component) => this.panelFor(thing, component).element);
    // Not `refill`, which cannot tell two panels apart by what is typed in them.
    for (const old of [...this.list.children])
      if (!elements.includes(old as HTMLDetailsElement)) old.remove();
    for (const [at, element] of elements.entries()) {
      if (this.list.children[at] !== element) this.list.insertBefore(element, this.list.children[at] ?? null);
    }
    this.componentsCard.hidden = false;
  }

  /** A panel is kept until a reload changes its schema. */
  private panelFor(thing: ThingDetail, { values, ...component }: Component): ComponentPanel {
    const { name } = component;
    const shape = JSON.stringify([component, thing.savedWith]);
    const kept = this.panels.get(name);
    const acts = {
      hasAmount: thing.kind === 'item',
      set: (changed: Component['values']) => this.set(name, changed),
      remove: () => askToRemove(thing, name).then(this.host.refresh),
    };
    const panel =
      kept?.shape === shape ? kept.panel : new ComponentPanel(component, thing.savedWith ? undefined : acts);
    this.panels.set(name, { shape, panel });
    panel.show(values);
    return panel;
  }

  private async set(component: string, values: Component['values']): Promise<void> {
    toast((await call('world/set', { id: this.id, component, values })).done);
    this.host.refresh();
  }

  private async addComponent(): Promise<void> {
    const { components } = await call('world/summary', {});
    if (this.thing && (await askToAdd(this.thing, components))) this.host.refresh();
  }

  private watchContents(hasAny: boolean): void {
    if (hasAny === !this.contentsCard.hidden) return;
    this.contentsCard.hidden = !hasAny;
    this.contentsCard.querySelector('.live')?.remove();
    const signal = this.contents.restart(this.signal);
    // What is in a stored thing comes with it, since this world cannot be asked.
    const fetchPage: PageFetcher<ThingRow> = async (paging) => {
      if (!this.thing?.savedWith) return call('world/contents', { id: this.id, ...paging }, signal);
      return pageOf(this.thing.contents.rows, paging);
    };
    if (hasAny) this.contentsCard.append(contentsTable(fetchPage).watch(signal).element);
  }
}
