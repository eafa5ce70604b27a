import type { HistoryAnswer, HistoryEntry, HistoryRequest } from '../../protocol/item-history.ts';
import type { Store } from '../store.ts';
import type { Clock } from '../write-queue.ts';
import type { HistoryBuffer } from './history-buffer.ts';
import { USUAL_ENTRIES } from './search.ts';

export const DEFAULT_HISTORY_MS = 30 * 24 * 60 * 60 * 1000;

const PRUNE_EVERY_MS = 60_000;
/** A save comes every second, unless the world is paused. */
const LONGEST_WAIT_MS = 2000;
/** After this a search answers with what it has, and where to go on. */
const LONGEST_SEARCH_MS = 5000;
const POLL_MS = 25;

/** Searches and prunes the stored history for one running world. */
export class WorldHistory {
  /** How many of the buffer's changes are on disk. */
  saved: number;
  private pruneAtMs: number;
  private pruning: Promise<void> | undefined;
  private isClosed = false;

  /** The buffer's changes so far have been saved. */
  constructor(
    private readonly store: Store,
    private readonly buffer: HistoryBuffer,
    private readonly clock: Clock,
  ) {
    this.saved = buffer.collected;
    this.pruneAtMs = clock.now();
  }

  /** It first waits for the save of what has happened here so far. */
  async search(request: HistoryRequest): Promise<HistoryAnswer> {
    const { collected } = this.buffer;
    for (let waitedMs = 0; this.saved < collected && waitedMs < LONGEST_WAIT_MS; waitedMs += POLL_MS)
      await this.clock.wait(POLL_MS);

    const { limit = USUAL_ENTRIES } = request;
    const endMs = this.clock.now() + LONGEST_SEARCH_MS;
    const entries: HistoryEntry[] = [];
    let next = request.before;
    do {
      const part = await this.store.searchHistory({
        ...request,
        limit: limit - entries.length,
        before: next,
      });
      entries.push(...part.entries);
      next = part.next;
    } while (next !== undefined && entries.length < limit && this.clock.now() < endMs);
    return { entries, next };
  }

  pruneIfDue(): void {
    if (this.buffer.keptMs === 0 || this.pruning || this.clock.now() < this.pruneAtMs) return;
    this.pruneAtMs = this.clock.now() + PRUNE_EVERY_MS;
    this.pruning = this.prune()
      // The saves report a store that is away, and the next round prunes what this one left.
      .catch(() => {})
      .finally(() => {
        this.pruning = undefined;
      });
  }

  close(): void {
    this.isClosed = true;
  }

  /** The pauses leave the store's thread to the saves. */
  private async prune(): Promise<void> {
    while (!this.isClosed && (await this.store.pruneHistory(this.buffer.keptMs)))
      await this.clock.wait(POLL_MS);
  }
}
