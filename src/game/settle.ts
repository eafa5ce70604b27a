import { landOn } from '../world/locations/travel.ts';
import { runDeferred } from '../world/methods/observers.ts';
import type { CoreWorld } from '../world/world.ts';

/** Finishes all that waits for the whole world: landings on triggers, players' acts in slot order, and observers. */
export function settle(world: CoreWorld): void {
  const { tileEntries, reports, deferred } = world;
  while (tileEntries.length + reports.length + deferred.length > 0) {
    runDeferred(world);
    for (const entry of tileEntries.splice(0)) landOn(world, entry);
    for (const report of reports.splice(0)) {
      runDeferred(world);
      report();
    }
  }
}
