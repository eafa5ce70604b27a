import { furnish, place } from '../world/containment/assemble.ts';
import { callMethod } from '../world/methods/call-method.ts';
import type { CoreWorld } from '../world/world.ts';

/** Fills a new world with deep copies of all that its zones place. */
export function populate(world: CoreWorld): CoreWorld {
  const locations = [...world.locationsByKey.values()];
  for (const location of locations) furnish(world, location);
  for (const { entity, archetype } of locations) {
    for (const placement of archetype.contents)
      callMethod(world, 'stock', entity, place(world, entity, placement));
  }
  return world;
}
