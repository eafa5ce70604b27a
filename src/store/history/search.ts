import { Failure } from '../../problems/failure.ts';
import type { HistoryAnswer, HistoryEntry, HistoryRequest } from '../../protocol/item-history.ts';
import { unseal } from '../image/seal.ts';
import type { Transaction } from '../sql/connection.ts';
import { readBlock } from './block-reader.ts';
import { candidatesFor } from './key-index.ts';
import { keysFor, matcherFor } from './keys.ts';
import { hasHistoryTables } from './tables.ts';

export const USUAL_ENTRIES = 50;
export const MOST_ENTRIES = 1000;

/** What one transaction reads of a world, counted in changes, since a save may be waiting for it. */
const MOST_WORK = 50_000;
const WORK_OF_A_READ = 100;

/** It orders the entries of all worlds. */
type Position = readonly [atMs: number, world: number, block: number, row: number];

const END: Position = [Number.MAX_SAFE_INTEGER, 0, 0, 0];

function compare(one: Position, other: Position): number {
  return one[0] - other[0] || one[1] - other[1] || one[2] - other[2] || one[3] - other[3];
}

function readCursor(cursor: string): Position {
  if (!/^\d{1,15}(-\d{1,15}){3}$/.test(cursor))
    throw new Failure('"before" must be the "next" of an earlier answer.');
  const [atMs, world, block, row] = cursor.split('-').map(Number);
  return [atMs, world, block, row];
}

/** Looks through one world's history, from a position back. */
class WorldSearch {
  readonly found: { readonly position: Position; readonly entry: HistoryEntry }[] = [];
  /** How far it has looked, if it stopped short. */
  stoppedAt: Position | undefined;
  private work = 0;

  constructor(
    private readonly transaction: Transaction,
    private readonly world: { readonly number: number; readonly name: string },
    private readonly request: HistoryRequest & { readonly limit: number; readonly sinceMs: number },
    private readonly before: Position,
  ) {}

  async run(): Promise<void> {
    const { transaction, world, request, before } = this;
    for await (const span of candidatesFor(transaction, world.number, keysFor(request), before[0])) {
      for (const block of span.blocks) if (await this.searchBlock(block)) return;
      if (this.isDoneAt([span.first_ms, world.number, span.first, 0])) return;
    }
  }

  /** Gives whether the search is over. */
  private async searchBlock(number: number): Promise<boolean> {
    const { transaction, world, request, before, found } = this;
    const [block] = await transaction.query<{ first_ms: number; bytes: Uint8Array }>(
      'SELECT first_ms, bytes FROM store_history WHERE world = $1 AND number = $2 AND first_ms <= $3',
      [world.number, number, before[0]],
    );
    if (!block) return false;
    const start: Position = [block.first_ms, world.number, number, 0];
    if (compare(start, before) >= 0) return false;
    const rows = readBlock(unseal(block.bytes, 'a block of the item history'));
    const matches = matcherFor(request);
    for (let row = rows.length - 1; row >= 0 && found.length <= request.limit; row--) {
      const [ms, change] = rows[row];
      const atMs = block.first_ms + ms;
      const position: Position = [atMs, world.number, number, row];
      if (atMs >= request.sinceMs && compare(position, before) < 0 && matches(change))
        found.push({ position, entry: { atMs, world: world.name, ...change } });
    }
    this.work += rows.length;
    return found.length > request.limit || this.isDoneAt(start);
  }

  /** All from `reached` on has been looked at. */
  private isDoneAt(reached: Position): boolean {
    if (reached[0] < this.request.sinceMs) return true;
    this.work += WORK_OF_A_READ;
    if (this.work > MOST_WORK && compare(reached, this.before) < 0) this.stoppedAt = reached;
    return this.stoppedAt !== undefined;
  }
}

/** Newest first, from every world of the store. Its work is bounded, so it may give a `next` before it has `limit` entries. */
export async function searchHistory(
  transaction: Transaction,
  request: HistoryRequest,
): Promise<HistoryAnswer> {
  const { limit = USUAL_ENTRIES, sinceMs = 0 } = request;
  const before = request.before === undefined ? END : readCursor(request.before);
  if (!(await hasHistoryTables(transaction))) return { entries: [] };
  const worlds = await transaction.query<{ number: number; name: string }>(
    'SELECT number, name FROM store_worlds',
  );
  const searches = worlds.map(
    (world) => new WorldSearch(transaction, world, { ...request, limit, sinceMs }, before),
  );
  for (const search of searches) await search.run();

  const horizon = searches
    .flatMap(({ stoppedAt }) => (stoppedAt ? [stoppedAt] : []))
    .sort(compare)
    .pop();
  const found = searches
    .flatMap((search) => search.found)
    .filter(({ position }) => !horizon || compare(position, horizon) >= 0)
    .sort((one, other) => compare(other.position, one.position));
  const next = found.length > limit ? found[limit - 1].position : horizon;
  return { entries: found.slice(0, limit).map(({ entry }) => entry), next: next?.join('-') };
}
