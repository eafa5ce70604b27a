import type { HistoryCause } from '../../protocol/item-history.ts';
import { exists } from '../containment/tree.ts';
import type { CoreWorld } from '../world.ts';
import { enterChanges } from './changes.ts';
import { isInHand } from './sides.ts';

/** Names the cause of all that changes hands from here to the next act. No handler may be running. */
export function beginAct(world: CoreWorld, kind: HistoryCause['kind'], name: string, by = ''): void {
  const { history } = world;
  if (history.touched.all.length > 0) enterChanges(world);
  history.kind = kind;
  history.name = name;
  history.by = by;
}

/** The system is named as the cause of whatever changes hands in it outside an act. */
export function beginSystem(world: CoreWorld, name: string): void {
  world.history.system = name;
  endAct(world);
}

export function endAct(world: CoreWorld): void {
  beginAct(world, 'system', world.history.system);
}

/** Enters what is final already, so that it is not netted against the rest of a long act. */
export function settleHistory(world: CoreWorld): void {
  const { touched } = world.history;
  if (touched.all.length === 0 || world.calls.openDeals.length > 0) return;
  for (const { thing } of touched.all) if (exists(world, thing) && isInHand(world, thing)) return;
  enterChanges(world);
}
