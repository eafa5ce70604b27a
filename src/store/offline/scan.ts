import { setImmediate } from 'node:timers/promises';
import type { SealedCharacter, SealedParcel, Store } from '../store.ts';

/** Compressed bytes of characters: about a millisecond's work. */
const SLICE_BYTES = 2048;

/** The offline characters that are saved under none of these content versions, a batch at a time. */
export async function* batchesOutside(
  store: Store,
  versionIds: readonly string[],
): AsyncIterable<SealedCharacter[]> {
  for (let afterName = ''; ; ) {
    const batch = await store.offlineOutside(versionIds, afterName);
    if (batch.length === 0) return;
    yield batch;
    afterName = batch[batch.length - 1].name;
  }
}

/** The parcels that are saved under any other content version, a batch at a time. */
export async function* parcelsOutside(store: Store, versionId: string): AsyncIterable<SealedParcel[]> {
  let batch = await store.parcelsOutside(versionId, 0);
  for (; batch.length > 0; batch = await store.parcelsOutside(versionId, batch[batch.length - 1].id))
    yield batch;
}

/** Cuts work on characters, parcels or instances into slices, between which ticks and sockets get their turn. */
export class Slicer {
  private bytesLeft = 0;

  async spend({ body }: { readonly body: Uint8Array | string }): Promise<void> {
    this.bytesLeft -= body.length;
    if (this.bytesLeft >= 0) return;
    this.bytesLeft = SLICE_BYTES;
    await setImmediate();
  }
}
