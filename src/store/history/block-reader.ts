import { ByteReader } from '../../protocol/byte-reader.ts';
import type { HistoryCause, HistoryPlace, HistorySide, HistoryThing } from '../../protocol/item-history.ts';
import type { OwnerChange } from '../../world/history/history.ts';
import { HEAD_BYTES, type Stamped } from './block-writer.ts';

/** Reads fields in the order in which `BlockWriter` writes them. */
class BlockReader extends ByteReader {
  private readonly records: readonly string[];
  private readonly players: readonly string[];
  private readonly words: readonly string[];

  constructor(bytes: Buffer) {
    const end = HEAD_BYTES + bytes.readUInt32LE();
    super(bytes.subarray(HEAD_BYTES, end));
    [this.records, this.players, this.words] = JSON.parse(bytes.toString('utf8', end));
  }

  rows(): Stamped[] {
    const rows: Stamped[] = [];
    while (!this.isAtEnd) rows.push([this.varint(), this.change()]);
    return rows;
  }

  private text(list = this.words): string {
    return list[this.varint() - 1];
  }

  private optionalText(list = this.words): string | undefined {
    const number = this.varint();
    return number === 0 ? undefined : list[number - 1];
  }

  private change(): OwnerChange {
    const tick = this.varint();
    const record = this.text(this.records);
    const name = this.text();
    const amount = this.varint();
    const times = this.varint() || undefined;
    const cause = this.cause();
    const thing = this.varint();
    const becomes = this.varint() || undefined;
    return { tick, thing, becomes, record, name, amount, times, from: this.side(), to: this.side(), cause };
  }

  private cause(): HistoryCause {
    const kind = this.text() as HistoryCause['kind'];
    const name = this.text();
    const handler = this.optionalText();
    return { kind, name, by: this.optionalText(this.players), handler };
  }

  private side(): HistorySide {
    const kind = this.text() as HistorySide['kind'];
    const vault = this.optionalText();
    const parcel = this.varint() || undefined;
    const holder = this.thing();
    const inside = this.thing();
    const player = this.optionalText(this.players);
    return { kind, player, vault, parcel, holder, inside, place: this.place() };
  }

  private thing(): HistoryThing | undefined {
    const id = this.varint();
    return id === 0 ? undefined : { id, record: this.text(), name: this.text() };
  }

  private place(): HistoryPlace | undefined {
    const location = this.optionalText();
    if (location === undefined) return undefined;
    const instance = this.varint() || undefined;
    return { location, x: this.varint(), y: this.varint(), instance };
  }
}

/** Times are in milliseconds after the first change's. */
export function readBlock(bytes: Buffer): Stamped[] {
  return new BlockReader(bytes).rows();
}
