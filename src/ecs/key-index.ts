import { type Entity, NONE, reserve } from './columns.ts';

/**
 * Finds an entity by the whole number that a column has for it, which must not change while it is indexed.
 * It is a hash table chained through arrays: a `Map` of a million takes ten times as long to fill.
 */
export class KeyIndex {
  private readonly first: Uint32Array;
  private readonly next: Uint32Array;
  /** Keys are counted up or are hashes already, so their low bits spread them well. */
  private readonly mask: number;

  constructor(private readonly keys: Float64Array) {
    this.mask = 2 ** Math.ceil(Math.log2(keys.length)) - 1;
    this.first = reserve('u32', this.mask + 1);
    this.next = reserve('u32', keys.length);
  }

  add(entity: Entity): void {
    const bucket = this.keys[entity] & this.mask;
    // Writing a zero over a zero would still make the page take memory.
    if (this.next[entity] !== this.first[bucket]) this.next[entity] = this.first[bucket];
    this.first[bucket] = entity;
  }

  /** The last to be added with this key, or none. */
  find(key: number): Entity {
    let entity = this.first[key & this.mask];
    while (entity !== NONE && this.keys[entity] !== key) entity = this.next[entity];
    return entity;
  }

  /** False if it was not there. */
  remove(entity: Entity): boolean {
    const { first, next } = this;
    const bucket = this.keys[entity] & this.mask;
    let before = NONE;
    for (let each = first[bucket]; each !== NONE; before = each, each = next[each]) {
      if (each !== entity) continue;
      if (before === NONE) first[bucket] = next[entity];
      else next[before] = next[entity];
      return true;
    }
    return false;
  }
}
