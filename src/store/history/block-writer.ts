import { ByteWriter, VARINT_BYTES } from '../../protocol/byte-writer.ts';
import type { HistorySide, HistoryThing } from '../../protocol/item-history.ts';
import type { OwnerChange } from '../../world/history/history.ts';
import { ANY, keyOfPlayer, keyOfRecord, keyOfThing } from './keys.ts';

// A block has the changes of one save: the length of its rows in four bytes, the rows, and then its lists of records,
// players and other words as JSON. A row is varints, in which 0 is no value and a text is 1 more than its place in its
// list. Blocks are stored, so a new field needs a new format.

export const HEAD_BYTES = 4;
const MOST_ROW_BYTES = 40 * VARINT_BYTES;

export type Stamped = readonly [stampMs: number, change: OwnerChange];

/** Ready to be compressed and stored. */
export interface Block {
  readonly bytes: Uint8Array;
  /** What the block can be found by. A key may be repeated. */
  readonly keys: Int32Array;
  /** The times of the first change and of the last. */
  readonly firstMs: number;
  readonly lastMs: number;
}

class WordList {
  readonly texts: string[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(text: string): number {
    let number = this.numbers.get(text);
    if (number === undefined) {
      number = this.texts.push(text);
      this.numbers.set(text, number);
    }
    return number;
  }
}

class BlockWriter {
  readonly records = new WordList();
  readonly players = new WordList();
  readonly words = new WordList();
  readonly keys = [ANY];

  constructor(private readonly rows: ByteWriter) {}

  /** The fields that seldom differ come first, so that they compress as one run. */
  writeRow(ms: number, change: OwnerChange): void {
    const { rows, words } = this;
    const { cause } = change;
    rows.makeRoom(MOST_ROW_BYTES);
    rows.varint(ms);
    rows.varint(change.tick);
    this.writeText(this.records, change.record);
    this.writeText(words, change.name);
    rows.varint(change.amount);
    rows.varint(change.times ?? 0);
    this.writeText(words, cause.kind);
    this.writeText(words, cause.name);
    this.writeText(words, cause.handler);
    this.writeText(this.players, cause.by);
    this.writeId(change.thing);
    this.writeId(change.becomes);
    this.writeSide(change.from);
    this.writeSide(change.to);
  }

  private writeText(list: WordList, text: string | undefined): void {
    this.rows.varint(text === undefined ? 0 : list.numberOf(text));
  }

  private writeId(id: number | undefined): void {
    this.rows.varint(id ?? 0);
    if (id) this.keys.push(keyOfThing(id));
  }

  private writeSide({ kind, player, vault, parcel, holder, inside, place }: HistorySide): void {
    const { rows, words } = this;
    this.writeText(words, kind);
    this.writeText(words, vault);
    rows.varint(parcel ?? 0);
    this.writeThing(holder);
    this.writeThing(inside);
    this.writeText(this.players, player);
    this.writeText(words, place?.location);
    if (!place) return;
    rows.varint(place.instance ?? 0);
    rows.varint(place.x);
    rows.varint(place.y);
  }

  private writeThing(thing: HistoryThing | undefined): void {
    this.rows.varint(thing?.id ?? 0);
    if (!thing) return;
    this.writeText(this.words, thing.record);
    this.writeText(this.words, thing.name);
  }
}

/** There is at least one change, and their times never go back. `rows` is scratch space. */
export function writeBlock(changes: readonly Stamped[], rows = new ByteWriter()): Block {
  const [firstMs, lastMs] = [changes[0][0], changes[changes.length - 1][0]];
  const writer = new BlockWriter(rows);
  rows.at = 0;
  for (const [stampMs, change] of changes) writer.writeRow(Math.floor(stampMs - firstMs), change);

  const { records, players, words, keys } = writer;
  for (const record of records.texts) keys.push(keyOfRecord(record));
  for (const player of players.texts) keys.push(keyOfPlayer(player));
  const json = JSON.stringify([records.texts, players.texts, words.texts]);
  // Not from the pool, all of which would be copied to the store's thread.
  const bytes = Buffer.allocUnsafeSlow(HEAD_BYTES + rows.at + Buffer.byteLength(json));
  bytes.writeUInt32LE(rows.at);
  bytes.set(rows.bytes.subarray(0, rows.at), HEAD_BYTES);
  bytes.write(json, HEAD_BYTES + rows.at);
  return { bytes, keys: new Int32Array(keys), firstMs, lastMs };
}
