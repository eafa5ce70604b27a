import { foldName } from '../../protocol/names.ts';
import type { Parcel, ReturnReason } from '../../world/parcels.ts';

export interface Address {
  readonly kind: 'character' | 'world';
  /** A character's is folded. */
  readonly name: string;
}

export function receiverOf({ to, isForWorld }: Parcel): Address {
  return isForWorld ? { kind: 'world', name: to } : { kind: 'character', name: foldName(to) };
}

export interface Route extends Address {
  readonly returned: ReturnReason | '';
}

/** `waiting` is how many parcels the receiver has not taken yet, or undefined if there is nobody of that name. */
export function routeOf(
  parcel: Parcel,
  fromWorld: string,
  waiting: number | undefined,
  mostWaiting: number,
): Route {
  const { from, isFromGuest } = parcel;
  // A game's own payouts are never turned back for the mail that others have sent.
  if (waiting !== undefined && (from === '' || waiting < mostWaiting))
    return { ...receiverOf(parcel), returned: '' };
  const returned = waiting === undefined ? 'no-such-name' : 'too-many-waiting';
  // A guest has no address, so theirs comes back by way of the world.
  if (from === '' || isFromGuest) return { kind: 'world', name: fromWorld, returned };
  return { kind: 'character', name: foldName(from), returned };
}
