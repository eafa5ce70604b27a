import { Failure } from '../problems/failure.ts';

export class Damaged extends Failure {
  constructor(what: string) {
    super(`The store is damaged: ${what}. It has been left as it is: restore a backup.`);
  }
}

/** The database refused, or could not be reached. It may do better next time. */
export class StoreError extends Error {}

/** Anything that goes wrong while a store is worked on is for its user to mend: a path, a password, a full disk. */
export function asFailure(error: unknown, doing: string): Failure {
  if (error instanceof Failure) return error;
  const { message, code } = error as Error & { code?: string };
  return new Failure(`${doing}: ${message || code}`, { cause: error });
}

/** A `catch` handler that words a store's error for the user, and lets any other pass. */
export function explained(doing: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof StoreError ? asFailure(error, doing) : error;
  };
}
