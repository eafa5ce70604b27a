// What `POST /history` on the admin port takes and gives. Types only, so that a browser bundle can import them.

/** `location` is `ZONE:REF`. A room has only the tile 0, 0. */
export interface HistoryPlace {
  readonly location: string;
  readonly x: number;
  readonly y: number;
  /** The id of the instance, outside the shared world. */
  readonly instance?: number;
}

/** Another thing, as it was named then. */
export interface HistoryThing {
  readonly id: number;
  readonly record: string;
  readonly name: string;
}

/** One side of a change of owner. */
export interface HistorySide {
  /**
   * - `player`: in their pack, at any depth. `vault`: in one of their vaults.
   * - `floor`: lying at `place`. `holder`: inside `holder`, such as a chest, a corpse, an NPC or a table's row.
   * - `parcel`: on its way to `player`, or to a world.
   * - `home`: out of play until it resets. `nowhere`: not yet made, or used up.
   */
  readonly kind: 'player' | 'vault' | 'floor' | 'holder' | 'parcel' | 'home' | 'nowhere';
  readonly player?: string;
  /** The name of the vault. */
  readonly vault?: string;
  /** The id of the parcel. */
  readonly parcel?: number;
  readonly holder?: HistoryThing;
  /** The bag that it was directly inside, unless that is `holder`. */
  readonly inside?: HistoryThing;
  readonly place?: HistoryPlace;
}

/** The act that was in hand. */
export interface HistoryCause {
  readonly kind: 'verb' | 'timer' | 'system' | 'input' | 'admin' | 'server';
  /** Such as `drop`, `CleanUp.due`, `give` or `logout`. */
  readonly name: string;
  /** The player or the moderator who acted. */
  readonly by?: string;
  /** The plugin's or the game's code that made the change, as the log names it. */
  readonly handler?: string;
}

export interface HistoryEntry {
  /** Milliseconds since 1970. */
  readonly atMs: number;
  readonly world: string;
  readonly tick: number;
  /** The thing's permanent id. For units of a stack, that of the stack which they left. */
  readonly thing: number;
  /** The id of the stack that the units became or joined, if it is another. */
  readonly becomes?: number;
  /** `ZONE:REF` */
  readonly record: string;
  readonly name: string;
  readonly amount: number;
  /** Given if the same change was made several times within one busy save. The entry has the last time and place. */
  readonly times?: number;
  readonly from: HistorySide;
  readonly to: HistorySide;
  readonly cause: HistoryCause;
}

/** An entry must match every part that is given. */
export interface HistoryRequest {
  /** On either side, in any case. */
  readonly player?: string;
  readonly thing?: number;
  /** `ZONE:REF`, or a `REF` of any zone, in any case. */
  readonly record?: string;
  readonly sinceMs?: number;
  /** From 1 to 1,000. The default is 50. */
  readonly limit?: number;
  /** The `next` of the page before. */
  readonly before?: string;
}

export interface HistoryAnswer {
  /** Newest first. */
  readonly entries: readonly HistoryEntry[];
  /** Given if there may be older entries. */
  readonly next?: string;
}
