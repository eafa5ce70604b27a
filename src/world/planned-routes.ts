import { reserve } from '../ecs/columns.ts';
import { IntList } from '../ecs/int-list.ts';
import type { Route } from '../space/route.ts';

// An entry is the player's slot, the request, how many numbers follow, and then pairs of x and y.
const SLOT = 0;
export const ROUTE_REQUEST = 1;
export const ROUTE_LENGTH = 2;
export const ROUTE_TILES = 3;

/** The routes that were planned in this tick, for their walkers' clients. They are not mail, which costs far more to send. */
export class PlannedRoutes {
  readonly entries = new IntList();
  /** By slot: where its latest entry starts, plus 1. */
  private readonly latest: Int32Array;

  constructor(slots: number) {
    this.latest = reserve('i32', slots);
  }

  /** `x` and `y` are where the route starts. */
  add(slot: number, request: number, x: number, y: number, route: Route): void {
    const { entries } = this;
    const entry = entries.extend(ROUTE_TILES);
    entries.push(x);
    entries.push(y);
    route.listInto(entries);
    entries.items[entry + SLOT] = slot;
    entries.items[entry + ROUTE_REQUEST] = request;
    entries.items[entry + ROUTE_LENGTH] = entries.length - entry - ROUTE_TILES;
    this.latest[slot] = entry + 1;
  }

  /** Where a player's entry starts, or -1. */
  entryOf(slot: number): number {
    return this.latest[slot] - 1;
  }

  forget(slot: number): void {
    this.latest[slot] = 0;
  }

  clear(): void {
    const { items, length } = this.entries;
    for (let entry = 0; entry < length; entry += ROUTE_TILES + items[entry + ROUTE_LENGTH])
      this.forget(items[entry + SLOT]);
    this.entries.clear();
  }
}
