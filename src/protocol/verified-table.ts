// The flatbuffers package trusts every offset and length that it reads. This reader trusts none.
//
//   table:   int32 distance back to its vtable, then its fields
//   vtable:  uint16 own size, uint16 table size, then a uint16 place in the table for each field (0: absent)
//   vector:  uint32 count, then the elements. A string has a zero byte after them.
//
// A field that holds a table, a vector or a string is a uint32 distance forward to it.

const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

export class BadFrame extends Error {
  override name = 'BadFrame';
}

function uint16(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}

function int32(bytes: Uint8Array, at: number): number {
  return uint16(bytes, at) | (uint16(bytes, at + 2) << 16);
}

function need(bytes: Uint8Array, at: number, length: number, what: string): void {
  if (at < 0 || at + length > bytes.length) throw new BadFrame(`${what} lies outside the message`);
}

function follow(bytes: Uint8Array, at: number): number {
  need(bytes, at, 4, 'an offset');
  return at + (int32(bytes, at) >>> 0);
}

/** A table in a stranger's frame. Fields are named by their position in the schema. Any read may throw BadFrame. */
export class VerifiedTable {
  private readonly vtable: number;
  private readonly vtableBytes: number;

  static root(bytes: Uint8Array): VerifiedTable {
    return new VerifiedTable(bytes, follow(bytes, 0));
  }

  private constructor(
    private readonly bytes: Uint8Array,
    private readonly start: number,
  ) {
    need(bytes, start, 4, 'a table');
    this.vtable = start - int32(bytes, start);
    need(bytes, this.vtable, 4, 'a vtable');
    this.vtableBytes = uint16(bytes, this.vtable);
    if (this.vtableBytes < 4 || this.vtableBytes % 2 !== 0) throw new BadFrame('a vtable has a wrong size');
    need(bytes, this.vtable, this.vtableBytes, 'a vtable');
  }

  uint8(field: number): number {
    const at = this.find(field, 1);
    return at && this.bytes[at];
  }

  uint16(field: number): number {
    const at = this.find(field, 2);
    return at && uint16(this.bytes, at);
  }

  int32(field: number): number {
    const at = this.find(field, 4);
    return at && int32(this.bytes, at);
  }

  uint32(field: number): number {
    return this.int32(field) >>> 0;
  }

  id(field: number): number {
    const at = this.find(field, 8);
    const id = at && (int32(this.bytes, at) >>> 0) + (int32(this.bytes, at + 4) >>> 0) * 2 ** 32;
    if (id > Number.MAX_SAFE_INTEGER) throw new BadFrame('an id is 2^53 or more');
    return id;
  }

  optionalDouble(field: number): number | undefined {
    const at = this.find(field, 8);
    return at
      ? new DataView(this.bytes.buffer, this.bytes.byteOffset + at, 8).getFloat64(0, true)
      : undefined;
  }

  text(field: number): string {
    const bytes = this.vector(field, 1);
    if (!bytes) return '';
    try {
      return decoder.decode(bytes);
    } catch {
      throw new BadFrame('a string is not UTF-8');
    }
  }

  copyOfBytes(field: number): Uint8Array | undefined {
    const bytes = this.vector(field, 0);
    // Not `slice`: on a Node Buffer that shares the memory.
    return bytes && new Uint8Array(bytes);
  }

  table(field: number): VerifiedTable {
    const at = this.find(field, 4);
    if (!at) throw new BadFrame('a table is missing');
    return new VerifiedTable(this.bytes, follow(this.bytes, at));
  }

  private vector(field: number, terminatorBytes: number): Uint8Array | undefined {
    const at = this.find(field, 4);
    if (!at) return undefined;
    const start = follow(this.bytes, at) + 4;
    need(this.bytes, start - 4, 4, 'a vector');
    const length = int32(this.bytes, start - 4) >>> 0;
    need(this.bytes, start, length + terminatorBytes, 'a vector');
    return this.bytes.subarray(start, start + length);
  }

  /** Where a field's value is, or 0 when it is absent. */
  private find(field: number, size: number): number {
    const entry = 4 + field * 2;
    const place = entry < this.vtableBytes ? uint16(this.bytes, this.vtable + entry) : 0;
    if (place === 0) return 0;
    need(this.bytes, this.start + place, size, 'a field');
    return this.start + place;
  }
}
