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
  readonly id: number;
  readonly handler: string;
  readonly before: Ownership;
  /** Set if the thing has left for the store, since its owner can then no longer be read from the world. */
  after?: Ownership;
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
  readonly touched = new Map<Entity, Touch>();
  readonly changes: OwnerChange[] = [];
}
