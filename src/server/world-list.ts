import type { WorldListing, WorldPersistence } from '../store/persistence.ts';
import type { Clock } from './loop/clock.ts';

const HEARTBEAT_MS = 2000;

/** `worlds` is undefined if the store cannot be reached. */
type ListingCallback = (worlds: readonly WorldListing[] | undefined) => void;

/** Keeps this world's lease, and with it learns which other worlds are running. */
export class WorldList {
  private listed: readonly WorldListing[] = [];
  private url = '';
  private callbacks: ListingCallback[] = [];
  private isBeating = false;
  private hasAskedThisTick = false;
  private dueMs = Number.POSITIVE_INFINITY;

  constructor(
    private readonly here: string,
    private readonly persistence: WorldPersistence,
    private readonly clock: Clock,
    private readonly report: (where: string, error: unknown) => void,
  ) {}

  /** The others are as they were at the last heartbeat. */
  get latest(): WorldListing[] {
    const players = this.persistence.world.players.count;
    return this.listed.map((world) => (world.name === this.here ? { ...world, players } : world));
  }

  /** Lists this world for the others to see. */
  async announce(url: string): Promise<void> {
    this.url = url;
    this.listed = await this.persistence.heartbeat(url);
    this.dueMs = this.clock.now() + HEARTBEAT_MS;
  }

  /** Answers with a list that is newer than the question. The first in a tick is served at once, and the rest share a query. */
  ask(callback: ListingCallback): void {
    this.callbacks.push(callback);
    if (!this.hasAskedThisTick) this.renewIfDue();
    this.hasAskedThisTick = true;
  }

  /** Run once a tick, paused or not. */
  beat(): void {
    this.hasAskedThisTick = false;
    this.renewIfDue();
  }

  private renewIfDue(): void {
    if (!this.isBeating && (this.callbacks.length > 0 || this.clock.now() >= this.dueMs))
      this.renew().catch((error) => this.report('the world list', error));
  }

  private async renew(): Promise<void> {
    const callbacks = this.callbacks.splice(0);
    this.isBeating = true;
    this.dueMs = this.clock.now() + HEARTBEAT_MS;
    const worlds = await this.persistence
      .heartbeat(this.url)
      .catch((error) => void this.report('the lease', error));
    this.isBeating = false;
    this.listed = worlds ?? this.listed;
    for (const callback of callbacks) callback(worlds);
  }
}
