/** One of a diff's lists: its length, and the part that goes into the message being written. */
export class Span {
  length = 0;
  first = 0;
  count = 0;

  /** All of it goes into one message, unless `select` says otherwise. */
  resize(length: number): void {
    this.length = this.count = length;
    this.first = 0;
  }

  /** Its items are the diff's entries from `offset` on. Returns the offset of the next list. */
  select(offset: number, first: number, end: number): number {
    this.first = Math.max(0, first - offset);
    this.count = Math.max(0, Math.min(this.length, end - offset) - this.first);
    return offset + this.length;
  }
}

/** A list with room for as many items as it could ever have, so the loops that fill it never check. */
export class Picks extends Span {
  constructor(readonly items: Int32Array) {
    super();
  }
}
