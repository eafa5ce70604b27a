import type { Context } from '../context.ts';

const POLL_MS = 1000;

/** The notice by which one world wakes the others. Without it, they find their parcels within a second. */
export const PARCELS_SENT = 'parcels-sent';

/** Says when to look in the store for parcels, and hands what is found to the next tick. */
export class ParcelCarrier {
  private dueMs = 0;
  private isFetching = false;

  constructor(private readonly context: Context) {}

  wake(): void {
    this.dueMs = 0;
  }

  beforeTick(): void {
    const { persistence, runner } = this.context;
    for (const delivery of persistence.mailbox.takeReady()) runner.submit(delivery);
  }

  /** `saved` is a save that sends parcels. */
  announce(saved: Promise<boolean>): void {
    void saved.then((isSaved) => {
      if (!isSaved) return;
      this.wake();
      if (this.context.worlds.latest.length > 1) this.context.social.broadcast(PARCELS_SENT);
    });
  }

  poll(): void {
    const { persistence, clock, report } = this.context;
    if (this.isFetching || clock.now() < this.dueMs) return;
    this.isFetching = true;
    this.dueMs = clock.now() + POLL_MS;
    void persistence.mailbox
      .fetch()
      .then(
        (hasMore) => hasMore && this.wake(),
        (error) => report('reading parcels', error),
      )
      .finally(() => {
        this.isFetching = false;
      });
  }
}
