/** Seeded chance, by the sfc32 algorithm. The world has no other source of it. */
export class Random {
  readonly state: Int32Array;

  constructor(seed: number) {
    this.state = Int32Array.of(0, seed, Math.floor(seed / 2 ** 32), 1);
    // Nearby seeds start alike, and part after a dozen rounds.
    for (let round = 0; round < 12; round++) this.fraction();
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const { state } = this;
    const result = (state[0] + state[1] + state[3]++) | 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + result;
    return (result >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    return Math.floor(this.fraction() * bound);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }
}
