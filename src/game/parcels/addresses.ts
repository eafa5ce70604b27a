import { foldName } from '../../protocol/names.ts';
import type { Parcel } from '../../world/parcels.ts';

export interface Address {
  readonly kind: 'character' | 'world';
  /** A character's is folded. */
  readonly name: string;
}

export function receiverOf({ to, isForWorld }: Parcel): Address {
  return isForWorld ? { kind: 'world', name: to } : { kind: 'character', name: foldName(to) };
}

/** Where a parcel goes if its receiver is unknown. A guest has no address, so theirs comes back by way of the world. */
export function returnAddressOf({ from, isFromGuest }: Parcel, fromWorld: string): Address {
  return from && !isFromGuest
    ? { kind: 'character', name: foldName(from) }
    : { kind: 'world', name: fromWorld };
}
