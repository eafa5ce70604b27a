/** A list of 32-bit integers that keeps its memory when it is cleared, for work that recurs each tick. */
export class IntList {
  items = new Int32Array(256);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  /** Makes it a few items longer, and returns where they start. */
  extend(count: number): number {
    if (this.length + count > this.items.length) this.grow();
    this.length += count;
    return this.length - count;
  }

  clear(): void {
    this.length = 0;
  }

  private grow(): void {
    const larger = new Int32Array(this.items.length * 2);
    larger.set(this.items);
    this.items = larger;
  }
}
