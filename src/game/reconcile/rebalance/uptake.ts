import type { Key } from '../../../content/archetype.ts';

function add(counts: Map<string, number>, key: string, things: number): void {
  counts.set(key, (counts.get(key) ?? 0) + things);
}

/** How many things each record has, and how many of them did not follow it in a value that has changed. */
export class Uptake {
  private readonly things = new Map<Key, number>();
  private readonly kept = new Map<string, number>();

  countThing(record: Key): void {
    add(this.things, record, 1);
  }

  /** `field` is named as in a `RecordChange`. */
  countKept(record: Key, field: string): void {
    add(this.kept, `${record} ${field}`, 1);
  }

  add(other: Uptake): void {
    for (const [key, things] of other.things) add(this.things, key, things);
    for (const [key, things] of other.kept) add(this.kept, key, things);
  }

  of(record: Key, field: string): { took: number; kept: number } {
    const kept = this.kept.get(`${record} ${field}`) ?? 0;
    return { took: Math.max(0, (this.things.get(record) ?? 0) - kept), kept };
  }
}
