import { ByteWriter } from '../../protocol/byte-writer.ts';
import type { HistorySide } from '../../protocol/item-history.ts';
import type { OwnerChange } from '../../world/history/history.ts';
import type { CoreWorld } from '../../world/world.ts';
import { type Stamped, writeBlock } from './block-writer.ts';
import type { SavedHistory } from './write-history.ts';

/** Past this many changes in one save, repeats are folded. */
export const BUSY_SAVE = 2000;

function ownerKey({ kind, player, vault, parcel, holder }: HistorySide): string {
  return `${kind} ${player} ${vault} ${parcel} ${holder?.id}`;
}

/** It leaves out tiles and bags, so that no way of passing the same things to and fro makes new keys. */
function repeatKey({ thing, becomes, record, amount, from, to, cause }: OwnerChange): string {
  return `${thing} ${becomes} ${record} ${amount} ${ownerKey(from)} ${ownerKey(to)} ${cause.name} ${cause.by}`;
}

/** Holds a world's changes of owner, with their times, until the next save takes them. */
export class HistoryBuffer {
  /** How many changes it has been given in all. */
  collected = 0;
  private readonly scratch = new ByteWriter();
  /** They are written all at once, which takes much less time than a few after each tick. */
  private readonly unwritten: Stamped[] = [];
  /** The rest of a busy save, in the order in which each last happened. */
  private readonly folded = new Map<string, Stamped>();

  /** `keptMs` is 0 if no history is kept. */
  constructor(
    readonly keptMs: number,
    private readonly now: () => number,
  ) {}

  follow({ history }: CoreWorld): void {
    history.isOn = this.keptMs > 0;
    if (!history.isOn) history.changes.length = 0;
  }

  /** After each tick. */
  collect({ history: { changes } }: CoreWorld): void {
    if (changes.length === 0) return;
    const stampMs = this.now();
    this.collected += changes.length;
    for (const change of changes.splice(0)) {
      if (this.unwritten.length < BUSY_SAVE) this.unwritten.push([stampMs, change]);
      else this.fold(stampMs, change);
    }
  }

  take(world: CoreWorld): SavedHistory | undefined {
    this.collect(world);
    if (this.unwritten.length === 0) return undefined;
    const changes = this.unwritten.splice(0).concat([...this.folded.values()]);
    this.folded.clear();
    return { ...writeBlock(changes, this.scratch), sentMs: this.now() };
  }

  private fold(stampMs: number, change: OwnerChange): void {
    const key = repeatKey(change);
    const earlier = this.folded.get(key)?.[1];
    this.folded.delete(key);
    this.folded.set(key, [stampMs, earlier ? { ...change, times: (earlier.times ?? 1) + 1 } : change]);
  }
}
