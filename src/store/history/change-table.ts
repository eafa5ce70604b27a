import type { HistoryCause, HistorySide, HistoryThing } from '../../protocol/item-history.ts';
import type { OwnerChange } from '../../world/history/history.ts';

// Changes of owner as rows of numbers, which cost the tick's thread little to write and to hand over.
// This is how they are stored, so a new column needs a new format.

const [MS, TICK, THING, BECOMES, AMOUNT, TIMES, RECORD, NAME, CAUSE, FROM, TO] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 26,
];
/** Within a side. */
const [KIND, PLAYER, VAULT, PARCEL, HOLDER, INSIDE, PLACE] = [0, 1, 2, 3, 4, 7, 10];
export const ROW_WIDTH = 40;

const FIRST_ROWS = 256;

/** A text is 1 more than its place in `words`, and 0 is no value. Times are in milliseconds after the first row's. */
export interface ChangeTable {
  readonly words: readonly string[];
  readonly cells: Float64Array;
}

export class ChangeWriter {
  count = 0;
  /** The time of the first row. */
  firstMs = 0;
  private cells = new Float64Array(FIRST_ROWS * ROW_WIDTH);
  private readonly words = new Map<string, number>();

  add(stampMs: number, change: OwnerChange): void {
    if (this.count === 0) this.firstMs = stampMs;
    const at = this.count++ * ROW_WIDTH;
    if (at === this.cells.length) this.grow();
    const { cells } = this;
    cells[at + MS] = Math.floor(stampMs - this.firstMs);
    cells[at + TICK] = change.tick;
    cells[at + THING] = change.thing;
    cells[at + BECOMES] = change.becomes ?? 0;
    cells[at + AMOUNT] = change.amount;
    cells[at + TIMES] = change.times ?? 0;
    cells[at + RECORD] = this.word(change.record);
    cells[at + NAME] = this.word(change.name);
    this.writeCause(at + CAUSE, change.cause);
    this.writeSide(at + FROM, change.from);
    this.writeSide(at + TO, change.to);
  }

  /** Gives the rows so far, and starts afresh. */
  take(): ChangeTable {
    const table = { words: [...this.words.keys()], cells: this.cells.slice(0, this.count * ROW_WIDTH) };
    if (this.count * ROW_WIDTH * 4 < this.cells.length) this.cells = new Float64Array(FIRST_ROWS * ROW_WIDTH);
    else this.cells.fill(0, 0, table.cells.length);
    this.words.clear();
    this.count = 0;
    return table;
  }

  private grow(): void {
    const cells = new Float64Array(2 * this.cells.length);
    cells.set(this.cells);
    this.cells = cells;
  }

  private word(text: string | undefined): number {
    if (text === undefined) return 0;
    return this.words.get(text) ?? this.words.set(text, this.words.size + 1).size;
  }

  private writeCause(at: number, { kind, name, by, handler }: HistoryCause): void {
    this.cells[at] = this.word(kind);
    this.cells[at + 1] = this.word(name);
    this.cells[at + 2] = this.word(by);
    this.cells[at + 3] = this.word(handler);
  }

  private writeSide(at: number, { kind, player, vault, parcel, holder, inside, place }: HistorySide): void {
    const { cells } = this;
    cells[at + KIND] = this.word(kind);
    cells[at + PLAYER] = this.word(player);
    cells[at + VAULT] = this.word(vault);
    cells[at + PARCEL] = parcel ?? 0;
    if (holder) this.writeThing(at + HOLDER, holder);
    if (inside) this.writeThing(at + INSIDE, inside);
    if (!place) return;
    cells[at + PLACE] = this.word(place.location);
    cells[at + PLACE + 1] = place.x;
    cells[at + PLACE + 2] = place.y;
    cells[at + PLACE + 3] = place.instance ?? 0;
  }

  private writeThing(at: number, { id, record, name }: HistoryThing): void {
    this.cells[at] = id;
    this.cells[at + 1] = this.word(record);
    this.cells[at + 2] = this.word(name);
  }
}

export function countOf({ cells }: ChangeTable): number {
  return cells.length / ROW_WIDTH;
}

export function msOf({ cells }: ChangeTable, row: number): number {
  return cells[row * ROW_WIDTH + MS];
}

/** What a search can ask for, and the columns that have it. */
export const searchedColumns = {
  thing: [THING, BECOMES],
  player: [FROM + PLAYER, TO + PLAYER],
  record: [RECORD],
};

export function changeAt({ words, cells }: ChangeTable, row: number): OwnerChange {
  const number = (column: number): number => cells[row * ROW_WIDTH + column];
  const word = (column: number): string => words[number(column) - 1];
  const thing = (at: number): HistoryThing | undefined =>
    number(at) ? { id: number(at), record: word(at + 1), name: word(at + 2) } : undefined;
  const side = (at: number): HistorySide => ({
    kind: word(at + KIND) as HistorySide['kind'],
    player: word(at + PLAYER),
    vault: word(at + VAULT),
    parcel: number(at + PARCEL) || undefined,
    holder: thing(at + HOLDER),
    inside: thing(at + INSIDE),
    place: number(at + PLACE)
      ? {
          location: word(at + PLACE),
          x: number(at + PLACE + 1),
          y: number(at + PLACE + 2),
          instance: number(at + PLACE + 3) || undefined,
        }
      : undefined,
  });
  return {
    tick: number(TICK),
    thing: number(THING),
    becomes: number(BECOMES) || undefined,
    record: word(RECORD),
    name: word(NAME),
    amount: number(AMOUNT),
    times: number(TIMES) || undefined,
    from: side(FROM),
    to: side(TO),
    cause: {
      kind: word(CAUSE) as HistoryCause['kind'],
      name: word(CAUSE + 1),
      by: word(CAUSE + 2),
      handler: word(CAUSE + 3),
    },
  };
}
