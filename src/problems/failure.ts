/** Work that failed for a reason its user can mend. It is shown as a message, with no stack trace. */
export class Failure extends Error {
  override name = 'Failure';
}

/** An edit that would be applied if it were forced. */
export class NeedsForce extends Failure {}

/** A bug of ours. The world can no longer be trusted, so the server stops without saving the tick. */
export class BrokenInvariant extends Error {
  override name = 'BrokenInvariant';
}

export function assert(holds: unknown, what: string): asserts holds {
  if (!holds) throw new BrokenInvariant(what);
}
