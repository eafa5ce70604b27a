import { IntList } from '../../ecs/int-list.ts';
import { ByteWriter } from '../../protocol/byte-writer.ts';
import type { ServerBody } from '../../protocol/generated/wire.ts';

/** Where a table keeps the offset of a child that is yet to be written. 0 if the child is absent. */
export type Link = number;

/** The start of a message, up to the first field that its writer fills in. Offsets are from the message's first byte. */
export interface Opening {
  readonly doubles: Float64Array;
  readonly firstField: number;
  /** Where those fields end. */
  readonly end: number;
}

const FIRST_SIZE = 1 << 16;
/** A buffer that one busy tick has grown past this is let go once a tick needs under a quarter of it. */
const LARGEST_KEPT = 1 << 23;
/**
 * Every message starts alike, in halves: the offset of its table; that table's vtable, which is two sizes and
 * the places of tick, last, body_type and body; and the table's offset back to the vtable.
 */
const HEADER: Opening = {
  doubles: new Float64Array(Uint16Array.of(16, 0, 12, 14, 4, 12, 13, 8, 12, 0, 0, 0, 0, 0, 0, 0).buffer),
  firstField: 24,
  end: 30,
};
const [TICK_WORD, LAST_BYTE, BODY_TYPE_BYTE] = [5, 28, 29];
/** A vector's padding and length, and room for a copy that runs past its end. */
const VECTOR_SLACK = 32;
const SHORT_TEXT = 32;
const encoder = new TextEncoder();

/**
 * Writes a tick's messages as FlatBuffers, one after another in a reused buffer.
 *
 * FlatBuffers' own builder writes backwards, a call for each value, and takes several times as long. This writes
 * forwards: a table first, its fields in the order of the schema, and then its children. Padding is always
 * zeroed, because the bytes that were there before belonged to some other player.
 */
export class FlatWriter extends ByteWriter {
  /** The start and end of each message, in pairs. */
  readonly bounds = new IntList();

  private vtable = 0;
  private tableStart = 0;
  private slot = 0;

  constructor(size = FIRST_SIZE) {
    super(size);
  }

  get messageCount(): number {
    return this.bounds.length >> 1;
  }

  get lastMessageBytes(): number {
    return this.at - this.bounds.items[this.bounds.length - 2];
  }

  clear(): void {
    if (this.bytes.length > LARGEST_KEPT && this.at < this.bytes.length / 4)
      this.adopt(new Uint8Array(FIRST_SIZE));
    this.at = 0;
    this.bounds.clear();
  }

  /** Returns the link for its body. */
  startMessage(tick: number, isLast: boolean, body: ServerBody): Link {
    const link = this.startLike(HEADER, tick, isLast);
    this.bytes[link - HEADER.firstField + BODY_TYPE_BYTE] = body;
    return link;
  }

  /** Starts a message with a copy. Returns its first field: the caller writes them all. */
  startLike(opening: Opening, tick: number, isLast: boolean): number {
    this.makeRoom(16 + opening.end);
    // The gap before a message is never sent, so it alone need not be zeroed.
    const start = (this.at + 7) & ~7;
    const { doubles } = this;
    const source = opening.doubles;
    for (let index = 0; index < source.length; index++) doubles[(start >> 3) + index] = source[index];
    this.words[(start >> 2) + TICK_WORD] = tick;
    this.bytes[start + LAST_BYTE] = Number(isLast);
    this.bounds.push(start);
    this.at = start + opening.end;
    return start + opening.firstField;
  }

  endMessage(): void {
    this.bounds.push(this.at);
  }

  takeBackLast(): void {
    this.bounds.length -= 2;
    this.at = this.bounds.items[this.bounds.length];
  }

  /** Write up to `fieldCount` fields next, then call `endTable`. */
  table(from: Link, fieldCount: number): this {
    this.makeRoom(16 + 18 * fieldCount);
    const { halves, words } = this;
    const vtable = this.aligned(2) >> 1;
    // One more than the vtable needs, for the padding after it.
    for (let field = 0; field <= fieldCount; field++) halves[vtable + 2 + field] = 0;
    halves[vtable] = 4 + 2 * fieldCount;

    const start = (2 * (vtable + 2 + fieldCount) + 3) & ~3;
    words[from >> 2] = start - from;
    words[start >> 2] = start - 2 * vtable;
    this.vtable = vtable;
    this.slot = vtable + 2;
    this.tableStart = start;
    this.at = start + 4;
    return this;
  }

  endTable(): void {
    this.halves[this.vtable + 1] = this.at - this.tableStart;
  }

  // A scalar that is 0 is left out, and reads as its default.

  u8(value: number, isPresent = value !== 0): this {
    if (this.field(isPresent, 1)) this.bytes[this.at - 1] = value;
    return this;
  }

  u16(value: number, isPresent = value !== 0): this {
    if (this.field(isPresent, 2)) this.halves[(this.at >> 1) - 1] = value;
    return this;
  }

  u32(value: number, isPresent = value !== 0): this {
    if (this.field(isPresent, 4)) this.words[(this.at >> 2) - 1] = value;
    return this;
  }

  u64(value: number): this {
    if (this.field(value !== 0, 8)) this.setU64(this.at - 8, value);
    return this;
  }

  f64(value: number, isPresent = value !== 0): this {
    if (this.field(isPresent, 8)) this.view.setFloat64(this.at - 8, value, true);
    return this;
  }

  /** A field for a string, a vector or a table, to be written after this table. */
  link(isPresent: boolean): Link {
    return this.field(isPresent, 4) ? this.at - 4 : 0;
  }

  setU64(at: number, value: number): void {
    this.words[at >> 2] = value % 2 ** 32;
    this.words[(at >> 2) + 1] = value / 2 ** 32;
  }

  /** Makes room for a vector, and returns where its elements start. The caller writes every byte of them. */
  vector(from: Link, length: number, elementBytes: number, alignment = 4): number {
    this.makeRoom(VECTOR_SLACK + length * elementBytes);
    const { words } = this;
    let at = this.aligned(4);
    words[at >> 2] = 0;
    at += (at + 4) & (alignment - 1);
    words[from >> 2] = at - from;
    words[at >> 2] = length;
    this.at = at + 4 + length * elementBytes;
    return at + 4;
  }

  /** Ends a vector of bytes whose length was not known when it began. */
  cutShort(start: number, length: number): void {
    this.words[(start >> 2) - 1] = length;
    this.at = start + length;
  }

  /** A vector of tables or strings. */
  list<Item>(
    from: Link,
    items: readonly Item[],
    write: (writer: this, link: Link, item: Item) => void,
  ): void {
    if (from === 0) return;
    const start = this.vector(from, items.length, 4);
    for (let index = 0; index < items.length; index++) write(this, start + 4 * index, items[index]);
  }

  blob(from: Link, blob: Uint8Array): void {
    if (from === 0) return;
    const start = this.vector(from, blob.length, 1);
    this.bytes.set(blob, start);
  }

  /** Writes a child that nothing links to, and returns where it is kept. Offsets are relative, so it can be copied. */
  keep<Item>(item: Item, write: (writer: FlatWriter, link: Link, item: Item) => void): number {
    this.makeRoom(16);
    const kept = this.at >> 2;
    this.at += 8;
    write(this, 4 * kept + 4, item);
    this.pad(4);
    this.words[kept] = (this.at >> 2) - kept - 2;
    return kept;
  }

  /** Copies a child that another writer keeps. It must need no alignment beyond a word's. */
  copy(from: Link, source: FlatWriter, kept: number): void {
    const count = source.words[kept];
    this.makeRoom(4 + 4 * count);
    this.pad(4);
    const { words } = this;
    const start = this.at >> 2;
    for (let index = 0; index < count; index++) words[start + index] = source.words[kept + 2 + index];
    words[from >> 2] = this.at - from + source.words[kept + 1] - 4;
    this.at += 4 * count;
  }

  string(from: Link, text: string): void {
    if (from === 0) return;
    const start = this.vector(from, 0, 1);
    writeUtf8(this, text);
    this.cutShort(start, this.at - start);
    this.bytes[this.at++] = 0;
  }

  private field(isPresent: boolean, size: number): boolean {
    const slot = this.slot++;
    if (!isPresent) return false;
    const at = this.aligned(size);
    this.halves[slot] = at - this.tableStart;
    this.at = at + size;
    return true;
  }

  /** Small enough for V8 to inline everywhere. The rare work is left to `pad`. */
  private aligned(size: number): number {
    return (this.at & (size - 1)) === 0 ? this.at : this.pad(size);
  }

  private pad(size: number): number {
    while ((this.at & (size - 1)) !== 0) this.bytes[this.at++] = 0;
    return this.at;
  }
}

export function writeString(writer: FlatWriter, link: Link, text: string): void {
  writer.string(link, text);
}

/** It leaves room for one more byte, such as a string's final zero. */
export function writeUtf8(writer: ByteWriter, text: string): void {
  writer.makeRoom(3 * text.length + 1);
  const { bytes, at } = writer;
  const isWritten = text.length <= SHORT_TEXT && writeAscii(text, bytes, at);
  writer.at += isWritten ? text.length : encoder.encodeInto(text, bytes.subarray(at)).written;
}

/** Most sentences are short and plain, and are written before a call to the encoder would have begun. */
function writeAscii(text: string, bytes: Uint8Array, start: number): boolean {
  let allBits = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    bytes[start + index] = code;
    allBits |= code;
  }
  return allBits < 0x80;
}
