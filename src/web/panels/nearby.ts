import type { Exit, Thing } from '../../client/index.ts';
import { arrowOf, takeExit } from '../compass.ts';
import { h, refill } from '../dom.ts';
import type { Interactions } from '../interactions.ts';
import { capitalised } from '../wording.ts';
import { interactiveRow } from './rows.ts';

const NEAR_TILES = 10;
const MOST_LISTED = 100;

const groupOf = ({ traits }: Thing): string =>
  traits.creature ? 'Who is here' : traits.scenery ? 'Around you' : 'Things';

function exitRow({ me }: Interactions, exit: Exit): HTMLElement {
  // On a map, the direction of an exit says how it is entered and not where it lies.
  const way =
    !exit.tile &&
    h(
      'b',
      {},
      h('span', { 'aria-hidden': 'true' }, `${arrowOf(exit.direction)} `),
      capitalised(exit.direction),
    );
  return h(
    'button',
    { type: 'button', class: 'exit', 'data-exit': JSON.stringify(exit), onclick: () => takeExit(me, exit) },
    way,
    ` ${exit.name}`,
  );
}

/** The place in words: its description, its exits and what is near. It is all that a room has, and a map's text view. */
export function nearbyPanel(interactions: Interactions): HTMLElement {
  const { me } = interactions;
  const panel = h('div', { class: 'nearby' });

  function show(): void {
    if (me.status !== 'playing' || !panel.checkVisibility()) return;
    const { self, place } = me;
    const gap = ({ x, y }: Thing): number => Math.hypot(x - self.x, y - self.y);
    const near = me
      .things({ scenery: true })
      .filter((thing) => gap(thing) <= NEAR_TILES)
      .sort((one, other) => gap(one) - gap(other))
      .slice(0, MOST_LISTED)
      .sort((one, other) => one.id - other.id);
    const groups = Map.groupBy(near, groupOf);
    const exits = new Map(place.exits.map((exit) => [exit.direction + exit.name, exit]));
    refill(panel, [
      h('p', { class: 'description' }, place.description),
      exits.size > 0 && h('h3', {}, 'Exits'),
      ...[...exits.values()].map((exit) => exitRow(interactions, exit)),
      ...['Who is here', 'Things', 'Around you'].flatMap((title) => {
        const things = groups.get(title) ?? [];
        return [
          things.length > 0 && h('h3', {}, title),
          ...things.map((thing) => interactiveRow(interactions, thing)),
        ];
      }),
    ]);
  }

  me.on('tick', show);
  me.on('place', () => panel.parentElement?.scrollTo(0, 0));
  new ResizeObserver(() => requestAnimationFrame(show)).observe(panel);
  return panel;
}
