import { furnish } from '../world/containment/assemble.ts';
import { isTemplate } from '../world/instances/instances.ts';
import { stock } from '../world/locations/stock.ts';
import type { CoreWorld } from '../world/world.ts';

/** Fills a new world with deep copies of all that its zones place. */
export function populate(world: CoreWorld): CoreWorld {
  const locations = [...world.locationsByKey.values()];
  for (const location of locations) furnish(world, location);
  for (const location of locations) if (!isTemplate(location)) stock(world, location);
  return world;
}
