import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/**
 * A busy tick's lines and requests outlive a minor collection, so V8 would conclude that all of their kind are
 * long-lived, and make them in the old heap. With 64,000 players that meant a full collection every 200 ticks.
 * Call this once the world is loaded, as loading gains from that guess.
 */
export function keepTickGarbageYoung(): void {
  setFlagsFromString('--no-allocation-site-pretenuring');
}

/**
 * Gives back the address space of worlds that a reload has replaced or refused. V8 does not count what columns
 * reserve, so by itself it would keep gigabytes for each until its next full collection.
 */
export function collectOldWorlds(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}
