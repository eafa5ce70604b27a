import type { Description } from '../../client/index.ts';
import type { ThingRef, ThingRow } from '../../server/admin/world/types.ts';
import { ownArt } from '../../web/art/own-art.ts';
import { paint } from '../../web/art/pixels.ts';
import { pictureOf } from '../../web/art/things.ts';
import { badge, type Child, formatCount, h } from '../shell/elements.ts';
import { hrefOf } from '../shell/router.ts';

export const thingHref = (id: number): string => hrefOf(['world', 'thing', id]);
export const playerHref = (name: string): string => hrefOf(['players', name]);
export const locationHref = (record: string): string => hrefOf(['world', 'location', record]);
export const tableHref = (name: string): string => hrefOf(['world', 'table', name]);

/** `bdi` keeps a name that is written right to left from turning the words around it. */
export const link = (href: string, text: string): HTMLElement =>
  h('a', { href, 'aria-current': href === location.hash.split('?')[0] && 'page' }, h('bdi', {}, text));

export const playerLink = (name: string): HTMLElement => link(playerHref(name), name);

export const thingLink = ({ id, name }: Pick<ThingRef, 'id' | 'name'>): HTMLElement =>
  link(thingHref(id), name || `#${id}`);

/** To a search for all that were made from the record. */
export const recordLink = (record: string): Child =>
  record && h('a', { class: 'mono record', href: hrefOf(['world'], { record }) }, record);

/** Its picture in the browser client. A location, a row and the world have none. */
export function iconOf({
  id,
  name,
  record,
  kind,
  looks,
}: ThingRef & Pick<ThingRow, 'looks'>): HTMLElement | undefined {
  if (kind === 'location' || kind === 'row' || kind === 'world') return undefined;
  const [player, container] = [kind === 'player', kind === 'container' || kind === 'vault'];
  const creature = player || kind === 'npc';
  const traits = { player, creature, container, scenery: false, stackable: false, door: false };
  const bare = { amount: 1, verbs: [], equipment: [], components: {} };
  const thing: Description = { id, key: record, name, looks, traits, ...bare };
  const picture = pictureOf(thing);
  const icon = paint(picture.width, picture.height, (brush) => brush.stamp(picture, 0, 0));
  // `refill` cannot see a canvas's pixels, so the attributes say what they depend on.
  Object.assign(icon.dataset, { looks, isOwn: ownArt.of(thing) !== undefined });
  return Object.assign(icon, { className: 'icon', ariaHidden: 'true' });
}

/** A thing's picture, a link to it, its amount, and how it is used. */
export function thingLine(thing: ThingRow): HTMLElement {
  return h(
    'span',
    { class: 'thing' },
    iconOf(thing),
    thingLink(thing),
    thing.amount > 1 && h('span', { class: 'amount' }, `×${formatCount(thing.amount)}`),
    thing.use !== 'none' && badge(thing.use, 'good'),
    thing.outOfPlay && badge('out of play'),
  );
}
