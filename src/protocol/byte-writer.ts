/** The longest varint: 53 bits, at seven a byte. */
export const VARINT_BYTES = 8;
/** How far `copyFrom` may read and write past the end of what it copies. */
export const OVERRUN_BYTES = 16;

/** Writes bytes forwards into a buffer that grows. Only `makeRoom` grows it, so that a hot loop checks once. */
export class ByteWriter {
  // Views of one buffer, which `adopt` sets.
  bytes!: Uint8Array;
  halves!: Uint16Array;
  words!: Int32Array;
  doubles!: Float64Array;
  view!: DataView;
  /** The next byte to write. */
  at = 0;

  constructor(size = 256) {
    this.adopt(new Uint8Array(size));
  }

  makeRoom(more: number): void {
    if (this.at + more > this.bytes.length) this.grow(more);
  }

  /** Seven bits a byte, the lowest first. The top bit says that another byte follows. */
  varint(value: number): void {
    if (value < 0x80) this.bytes[this.at++] = value;
    else this.longVarint(value);
  }

  /** A varint with their length, then the bytes. It makes its own room. */
  sized(bytes: Uint8Array): void {
    this.makeRoom(VARINT_BYTES + bytes.length + OVERRUN_BYTES);
    this.varint(bytes.length);
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** Begins a sized run whose length is not yet known. Returns the start for `endSized`. */
  startSized(): number {
    return ++this.at;
  }

  endSized(start: number): void {
    const length = this.at - start;
    this.makeRoom(VARINT_BYTES + OVERRUN_BYTES);
    // One byte was left for the length, which is nearly always enough.
    if (length >= 0x80) this.bytes.copyWithin(start - 1 + varintBytes(length), start, this.at);
    this.at = start - 1;
    this.varint(length);
    this.at += length;
  }

  /**
   * Four words at a time, since a turn of the loop costs more than a word, and for so few bytes a subarray costs more
   * than both. The source too must have `OVERRUN_BYTES` to spare.
   */
  copyFrom(source: DataView, start: number, length: number): void {
    const { view, at } = this;
    for (let from = start, to = at; from < start + length; from += 16, to += 16) {
      view.setInt32(to, source.getInt32(from, true), true);
      view.setInt32(to + 4, source.getInt32(from + 4, true), true);
      view.setInt32(to + 8, source.getInt32(from + 8, true), true);
      view.setInt32(to + 12, source.getInt32(from + 12, true), true);
    }
    this.at = at + length;
  }

  protected adopt(bytes: Uint8Array<ArrayBuffer>): void {
    this.bytes = bytes;
    this.halves = new Uint16Array(bytes.buffer);
    this.words = new Int32Array(bytes.buffer);
    this.doubles = new Float64Array(bytes.buffer);
    this.view = new DataView(bytes.buffer);
  }

  private longVarint(value: number): void {
    let rest = value;
    for (; rest >= 0x80; rest = Math.floor(rest / 0x80)) this.bytes[this.at++] = (rest & 0x7f) | 0x80;
    this.bytes[this.at++] = rest;
  }

  private grow(more: number): void {
    const written = this.bytes.subarray(0, this.at);
    this.adopt(new Uint8Array(2 ** Math.ceil(Math.log2(this.at + more))));
    this.bytes.set(written);
  }
}

function varintBytes(length: number): number {
  return Math.ceil((32 - Math.clz32(length)) / 7);
}
