/** Below this, a loop is quicker than a call to `set`. */
const SHORT = 12;
const LONGEST_VIEW_KEPT = 256;

/** One of a diff's lists. It is as long as any could be, so the loops that fill it never check for room. */
export class Picks {
  length = 0;
  /** The part that goes into the message being written. */
  first = 0;
  count = 0;
  /** Views of the first so many items, kept because making one costs more than copying it. */
  private readonly heads = new Array<Int32Array | undefined>(LONGEST_VIEW_KEPT).fill(undefined);

  constructor(readonly items: Int32Array) {}

  /** Its items are the diff's entries from `offset` on. Returns the offset of the next list. */
  select(offset: number, first: number, end: number): number {
    this.first = Math.max(0, first - offset);
    this.count = Math.max(0, Math.min(this.length, end - offset) - this.first);
    return offset + this.length;
  }

  copyTo(target: Int32Array, at: number): void {
    const { items, first, count } = this;
    if (count < SHORT) {
      for (let index = 0; index < count; index++) target[at + index] = items[first + index];
    } else if (first === 0 && count < LONGEST_VIEW_KEPT) {
      this.heads[count] ??= items.subarray(0, count);
      target.set(this.heads[count], at);
    } else {
      target.set(items.subarray(first, first + count), at);
    }
  }

  sort(): void {
    const { items, length } = this;
    if (length >= SHORT) {
      items.subarray(0, length).sort();
      return;
    }
    for (let sorted = 1; sorted < length; sorted++) {
      const value = items[sorted];
      let at = sorted;
      for (; at > 0 && items[at - 1] > value; at--) items[at] = items[at - 1];
      items[at] = value;
    }
  }
}
