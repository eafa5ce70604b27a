import { type Cell, NO_CELL } from '../../space/cells.ts';
import type { CoreLocation } from '../../world/world.ts';
import { ACK_BYTES } from './outlet.ts';
import type { EncodeContext } from './viewer.ts';

/** Downloads wait while this much is unacknowledged, so they never make a slow client look stalled. */
const WINDOW_BYTES = 8 * ACK_BYTES;

/** Sends one client the archetypes and map chunks that it lacks, as fast as it reads them. */
export class AssetSender {
  /** Whether the client had been sent every chunk that it needed, as of its last scene. */
  hasChunks = false;
  private nextArchetype = 1;
  private location: CoreLocation | undefined = undefined;
  private readonly windowBytes: number;

  constructor(
    private readonly context: EncodeContext,
    private readonly slot: number,
  ) {
    this.windowBytes = Math.max(ACK_BYTES, Math.min(WINDOW_BYTES, context.world.limits.unsentBytes / 2));
  }

  forget(): void {
    this.nextArchetype = 1;
    this.location = undefined;
  }

  /** Returns whether the client then has the whole catalogue. */
  sendCatalogue(backlog: number): boolean {
    const { downloads, queue, world } = this.context;
    while (this.nextArchetype < world.archetypes.all.length) {
      if (backlog + queue.byteLength > this.windowBytes) return false;
      const { first, end } = downloads.page(this.nextArchetype);
      queue.add(first, end);
      this.nextArchetype = downloads.pageEnd(this.nextArchetype);
    }
    return true;
  }

  /** Sends the chunks that the viewer's window touches. */
  sendChunks(location: CoreLocation, cell: Cell, backlog: number): void {
    const { downloads, queue, sentChunks } = this.context;
    const { map } = location;
    if (map && location !== this.location) sentChunks.forget(this.slot);
    this.location = location;

    let corner = map ? sentChunks.missingAround(this.slot, cell) : NO_CELL;
    while (map && corner !== NO_CELL && backlog + queue.byteLength <= this.windowBytes) {
      const { first, end } = downloads.chunk(location, map, corner);
      queue.add(first, end);
      sentChunks.add(this.slot, corner);
      corner = sentChunks.missingAround(this.slot, cell);
    }
    this.hasChunks = corner === NO_CELL;
  }
}
