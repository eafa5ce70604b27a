import type { Entity } from '../../ecs/columns.ts';
import type { HistoryCause, HistoryEntry, HistorySide } from '../../protocol/item-history.ts';

/** A change of owner as the simulation knows it. The store adds the time and the world. */
export type OwnerChange = Omit<HistoryEntry, 'atMs' | 'world'>;

/** Who has how many units of one thing, at one moment. */
export interface Ownership {
  readonly archetype: number;
  readonly name: string;
  readonly amount: number;
  readonly side: HistorySide;
  /** Nowhere, out of play, or where a zone placed it and in no player's hands. */
  readonly isUnclaimed: boolean;
}

/** A thing that the act in hand has moved, or whose units it has changed. */
export interface Touch {
  readonly thing: Entity;
  readonly id: number;
  readonly handler: string;
  readonly before: Ownership;
  /** Set if the thing has left for the store, since its owner can then no longer be read from the world. */
  after?: Ownership;
}

/** The touches of the act in hand, as a sparse set, since a Map is slow to empty after every act. */
class Touches {
  /** In the order in which they were made. */
  all: Touch[] = [];
  /** By entity, a place in `all`. It is out of date unless the touch there is of that entity. */
  private places = new Uint32Array(0);

  of(thing: Entity): Touch | undefined {
    if (thing >= this.places.length || this.places[thing] >= this.all.length) return undefined;
    const touch = this.all[this.places[thing]];
    return touch.thing === thing ? touch : undefined;
  }

  add(touch: Touch): void {
    if (touch.thing >= this.places.length) {
      const places = new Uint32Array(2 * (touch.thing + 1));
      places.set(this.places);
      this.places = places;
    }
    this.places[touch.thing] = this.all.push(touch) - 1;
  }

  /** Gives them all, and starts afresh. */
  take(): readonly Touch[] {
    const { all } = this;
    this.all = [];
    return all;
  }
}

/**
 * Item history, as far as a world keeps it. A thing is noted just before it changes, and compared with that note once
 * the act is over, so what is refused or undone leaves nothing. Nothing in the simulation reads this, and no image holds it.
 */
export class History {
  /** True only while a store collects `changes`, which would otherwise grow for ever. */
  isOn = false;
  system = '';
  kind: HistoryCause['kind'] = 'server';
  name = 'start';
  by = '';
  /** The innermost of the plugins' functions that are running. */
  handler = '';
  readonly touched = new Touches();
  readonly changes: OwnerChange[] = [];
}
