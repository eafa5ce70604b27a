/** Runs work for one key in the order that it was given, a piece at a time. */
export class SerialQueue<Key> {
  private readonly last = new Map<Key, Promise<unknown>>();

  /** Resolves when the work given so far is over. */
  pending(key: Key): Promise<unknown> | undefined {
    return this.last.get(key);
  }

  run<Result>(key: Key, work: () => Promise<Result>): Promise<Result> {
    const result = (this.last.get(key) ?? Promise.resolve()).then(work);
    const forget = (): void => {
      if (this.last.get(key) === ended) this.last.delete(key);
    };
    const ended = result.then(forget, forget);
    this.last.set(key, ended);
    return result;
  }
}
