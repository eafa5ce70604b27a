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
 * A full collection, for garbage that V8 would keep too long. V8 does not count what columns reserve, so a replaced
 * world would hold gigabytes of address space. At start-up, each stage's garbage would add to the next one's peak.
 */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}
