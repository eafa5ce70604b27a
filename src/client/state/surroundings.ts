import * as wire from '../../protocol/generated/wire.ts';
import type { EventQueue } from '../event-queue.ts';
import type { Description } from '../types.ts';
import { copyOf, listOf } from '../vectors.ts';
import type { Catalogue } from './catalogue.ts';

const NO_COMPONENTS: Description['components'] = Object.freeze({});

export function isSurrounding(item: wire.Item): boolean {
  return item.shelf() === wire.Shelf.World || item.shelf() === wire.Shelf.Place;
}

/** The components of the whole world, and of the place that the player is in. */
export class Surroundings {
  world = NO_COMPONENTS;
  place = NO_COMPONENTS;

  constructor(private readonly eventQueue: EventQueue) {}

  applyTick(personals: readonly wire.Personal[], catalogue: Catalogue): void {
    const { world, place } = this;
    for (const personal of personals) {
      if (personal.reset()) this.world = NO_COMPONENTS;
      if (personal.place()) this.place = NO_COMPONENTS;
      for (const item of listOf(personal.itemsLength(), (at) => personal.items(at)).filter(isSurrounding)) {
        const { components } = catalogue.describe(
          Number(item.id()),
          item.archetype(),
          0,
          copyOf(item.detailsArray()),
        );
        this[item.shelf() === wire.Shelf.World ? 'world' : 'place'] = components;
      }
    }
    if (world !== this.world || place !== this.place) this.eventQueue.post('components');
  }
}
