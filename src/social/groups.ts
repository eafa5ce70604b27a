/** Sets by key. An emptied set is forgotten, so memory follows what is held. */
export class Groups<Value> {
  private readonly sets = new Map<string, Set<Value>>();

  add(key: string, value: Value): void {
    const set = this.sets.get(key);
    if (set) set.add(value);
    else this.sets.set(key, new Set([value]));
  }

  delete(key: string, value: Value): void {
    const set = this.sets.get(key);
    if (set?.delete(value) && set.size === 0) this.sets.delete(key);
  }

  /** A copy, which stays as it is while the group changes. */
  of(key: string): Value[] {
    return [...(this.sets.get(key) ?? [])];
  }
}
