import type { Description, Item } from '../../client/index.ts';
import { ownArt } from '../art/own-art.ts';
import { type Picture, sizeOf, TILE } from '../art/pixels.ts';
import { pictureOf } from '../art/things.ts';
import { button, h } from '../dom.ts';
import type { Interactions } from '../interactions.ts';
import { costOf } from '../prices.ts';
import { countedName } from '../wording.ts';

const addresses = new WeakMap<Picture, string>();

/** What each icon shows, so that it can be drawn again when the game's own art arrives. */
const subjects = new WeakMap<Element, () => void>();

ownArt.addEventListener('change', () => {
  for (const image of document.querySelectorAll('.icon img')) subjects.get(image)?.();
});

export function icon(thing: Description, zoom = 2): HTMLElement {
  const image = h('img', { alt: '' });
  const draw = (): void => {
    const picture = pictureOf(thing);
    const src = addresses.get(picture) ?? picture.toDataURL();
    addresses.set(picture, src);
    const { width, height } = sizeOf(picture);
    const scale = ownArt.of(thing) ? zoom * Math.min(1, TILE / width) : zoom;
    Object.assign(image, { src, width: width * scale, height: height * scale });
  };
  subjects.set(image, draw);
  draw();
  return h('span', { class: 'icon' }, image);
}

function noteOn(thing: Description & Partial<Item>): string | undefined {
  const { amount, components, use } = thing;
  const { Lock, Door } = components;
  const cost = costOf(thing, amount);
  if (cost !== undefined) return amount > 1 ? `costs ${cost} (${costOf(thing, 1)} each)` : `costs ${cost}`;
  if (Lock?.locked) return 'locked';
  return use ?? (Door && (Door.open ? 'open' : 'shut'));
}

interface RowActions {
  /** Says what a click does, to those who cannot see the row's place. */
  readonly verb?: string;
  click(at: Element): unknown;
  more?(at: Element): unknown;
}

/** A thing in a list, with all that is inside it. With no actions it is only shown. */
export function row(thing: Description & Partial<Item>, actions?: RowActions): HTMLElement {
  const [name, note] = [countedName(thing), noteOn(thing)];
  const face = [icon(thing), h('span', { class: 'name' }, name), note && h('span', { class: 'tag' }, note)];
  const more = (event: MouseEvent): void => {
    event.preventDefault();
    actions?.more?.(event.currentTarget as Element);
  };
  const onclick = (event: MouseEvent): unknown => actions?.click(event.currentTarget as Element);
  const label = actions?.verb && `${actions.verb} ${name}`;
  return h(
    'div',
    { class: 'row', 'data-id': thing.id },
    actions
      ? h(
          'button',
          { type: 'button', class: 'face', 'aria-label': label, onclick, oncontextmenu: more },
          ...face,
        )
      : h('div', { class: 'face' }, ...face),
    actions?.more && button('⋯', more, { class: 'more', 'aria-label': `Actions for ${thing.name}` }),
    Boolean(thing.contents?.length) &&
      h('div', { class: 'inside' }, ...(thing.contents ?? []).map((inner) => row(inner))),
  );
}

/** A row that behaves as its thing does on the canvas. */
export function interactiveRow(interactions: Interactions, thing: Description): HTMLElement {
  return row(thing, {
    click: (at) => interactions.act(thing, at),
    more: (at) => interactions.offerMenu([thing], at),
  });
}
