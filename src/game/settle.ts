import { runDeferred } from '../things/observers.ts';
import { landOn } from '../things/travel.ts';
import type { CoreWorld } from '../things/world.ts';

/** Finishes all that waits for the whole world: landings on triggers, players' acts in slot order, and observers. */
export function settle(world: CoreWorld): void {
  const { footfalls, reports, deferred } = world;
  while (footfalls.length + reports.length + deferred.length > 0) {
    runDeferred(world);
    for (const footfall of footfalls.splice(0)) landOn(world, footfall);
    for (const report of reports.splice(0)) {
      runDeferred(world);
      report();
    }
  }
}
