import type { PendingReply, Reply } from '../../../client/types.ts';

/** A request that a simulated player has made. */
export interface Deed {
  /** What it is counted as. */
  readonly kind: string;
  /** For a report. */
  readonly text: string;
  readonly pending: PendingReply;
}

/**
 * A few requests with a purpose. It yields each, and is given the reply, or nothing if the player tired of waiting.
 * Yielding nothing lets a tick go by.
 */
export type Errand = Generator<Deed | undefined, void, Reply | undefined>;
