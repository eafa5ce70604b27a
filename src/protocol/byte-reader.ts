import { BadFrame } from './verified-table.ts';

/** Reads what a `ByteWriter` wrote. It throws a `BadFrame` rather than read past the end. */
export class ByteReader {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.at === this.bytes.length;
  }

  byte(): number {
    if (this.isAtEnd) throw new BadFrame('its packed bytes end too soon');
    return this.bytes[this.at++];
  }

  varint(): number {
    let value = 0;
    for (let weight = 1; weight < 2 ** 53; weight *= 0x80) {
      const byte = this.byte();
      value += (byte & 0x7f) * weight;
      if (byte < 0x80 && Number.isSafeInteger(value)) return value;
    }
    throw new BadFrame('a varint has more than 53 bits');
  }

  /** A varint with their length, then the bytes. They share the reader's buffer. */
  sized(): Uint8Array {
    const length = this.varint();
    if (length > this.bytes.length - this.at) throw new BadFrame('its packed bytes end too soon');
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** A varint with their count, then the items. Each must take a byte at least, which bounds the work. */
  list<Item>(read: (reader: this) => Item): Item[] {
    const items: Item[] = [];
    for (let left = this.varint(); left > 0; left--) items.push(read(this));
    return items;
  }
}
