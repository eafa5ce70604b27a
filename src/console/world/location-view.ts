import type { LocationDetail, ThingDetail, ThingRow, Whereto } from '../../server/admin/world/types.ts';
import { arrowOf } from '../../web/compass.ts';
import { call } from '../shell/api.ts';
import { badge, card, formatCount, h, refill } from '../shell/elements.ts';
import { toast } from '../shell/notices.ts';
import { goTo } from '../shell/router.ts';
import type { Column } from '../shell/table.ts';
import { contentsTable } from '../things/contents.ts';
import { amountInput, recordInput } from '../things/forms.ts';
import { thingHref, thingLink } from '../things/links.ts';
import type { LiveTable } from '../things/live-table.ts';
import { MapView } from './map/map-view.ts';

const MOST_EXITS_LISTED = 60;

const tileColumn: Column<ThingRow> = { title: 'Tile', isNumeric: true, cell: ({ x, y }) => `${x},${y}` };

function exitsOf({ exits }: LocationDetail): HTMLElement | false {
  const ways = new Map(exits.map((exit) => [`${exit.direction} ${exit.to.id}`, exit]));
  const links = [...ways.values()].map(({ direction, to, from }) =>
    h(
      'span',
      { class: 'exit' },
      h('span', { class: 'muted' }, from ? `${from.x},${from.y} → ` : `${arrowOf(direction)} ${direction} `),
      thingLink(to),
    ),
  );
  const more =
    links.length > MOST_EXITS_LISTED && `and ${formatCount(links.length - MOST_EXITS_LISTED)} more`;
  const attributes = { class: 'row', 'aria-label': 'Exits' };
  return links.length > 0 && h('nav', attributes, ...links.slice(0, MOST_EXITS_LISTED), more);
}

/** A location: its picture, its exits, and a list of what is in it. */
export class LocationView {
  readonly element: HTMLElement;
  readonly map: MapView;
  private readonly contents: LiveTable<ThingRow>;
  private readonly title = h('h2');
  private readonly about = h('div', { class: 'stack' });

  constructor(readonly location: LocationDetail) {
    this.map = new MapView(location, (reloaded) => this.describe(reloaded));
    this.contents = contentsTable(
      (paging, signal) => call('world/contents', { id: location.id, ...paging }, signal),
      location.isMap ? [tileColumn] : [],
    );
    const parts = [h('header', {}, this.title, this.spawnForm()), this.map.element, this.about];
    const top = h('section', { class: 'card', 'aria-label': 'Location' }, ...parts);
    this.element = h('div', { class: 'stack' }, top, card('Things here', this.contents.element));
    this.describe(location);
  }

  watch(signal: AbortSignal): void {
    this.map.watch(signal);
    this.contents.watch(signal);
  }

  moveHere({ id, name }: ThingDetail): void {
    this.place(`Click the tile to move ${name} to.`, async (whereto) =>
      toast((await call('world/move', { id, ...whereto })).done),
    );
  }

  private describe(location: LocationDetail): void {
    const { isMap, width, height, instance, description } = location;
    const size = badge(isMap ? `${width} × ${height}` : 'room');
    refill(this.title, [thingLink(location), size, instance > 0 && badge(`instance ${instance}`, 'warn')]);
    refill(this.about, [
      exitsOf(location),
      description !== '' && h('p', { class: 'muted description' }, description),
    ]);
  }

  /** A room has but one tile, so there is nothing to pick. */
  private place(prompt: string, act: (whereto: Whereto) => Promise<void>): void {
    const into = this.location.id;
    if (this.location.isMap) this.map.pickTile(prompt, (tile) => act({ into, ...tile }));
    else void act({ into });
  }

  private spawnForm(): HTMLElement {
    const [[input, suggestions], amount] = [recordInput('Record to spawn'), amountInput()];
    input.required = true;
    const onsubmit = (event: SubmitEvent): void => {
      event.preventDefault();
      const made = { record: input.value.trim(), amount: amount.valueAsNumber };
      this.place(`Click the tile to spawn ${made.record} on.`, async (whereto) => {
        const { done, ids } = await call('world/spawn', { ...made, ...whereto });
        toast(done);
        if (ids.length > 0 && this.element.isConnected) goTo(thingHref(ids[0]));
      });
    };
    return h('form', { class: 'row', onsubmit }, input, suggestions, amount, h('button', {}, 'Spawn'));
  }
}
