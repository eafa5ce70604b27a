import { place } from '../containment/assemble.ts';
import { callMethod } from '../methods/call-method.ts';
import type { CoreLocation, CoreWorld } from '../world.ts';

/** Fills a new location with deep copies of all that its zone places there. */
export function stock(world: CoreWorld, { entity, archetype }: CoreLocation): void {
  for (const placement of archetype.contents)
    callMethod(world, 'stock', entity, place(world, entity, placement));
}
