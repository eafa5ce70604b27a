import type { Cell } from '../space/cells.ts';
import type { WorldView } from '../things/world.ts';
import { Diff } from './diff.ts';
import { SceneEncoder } from './encode-scene.ts';
import type { FlatWriter } from './flat-writer.ts';
import type { Snapshot } from './snapshot.ts';

/** A run of the writer's messages. It is empty when there is nothing to tell. */
export interface Frame {
  readonly first: number;
  readonly end: number;
}

interface SharedFrame {
  first: number;
  end: number;
  from: Cell;
  to: Cell;
  /** The frame made before it for the same new cell, or 0. */
  sibling: number;
}

/** A viewer's scene depends only on its old and new cells, so all who share those share the bytes. */
export class Frames {
  private readonly diff: Diff;
  private readonly encoder: SceneEncoder;
  /** Kept from tick to tick. The first is for a viewer who needs a copy of its own. */
  private readonly pool: SharedFrame[] = [blankFrame()];
  private used = 1;
  /** By new cell. */
  private readonly latest: Int32Array;

  constructor(
    private readonly world: WorldView,
    private readonly snapshot: Snapshot,
    private readonly writer: FlatWriter,
  ) {
    this.diff = new Diff(snapshot, world);
    this.encoder = new SceneEncoder(this.diff, writer, world.limits.serverMessageBytes);
    this.latest = new Int32Array(world.cells.count);
  }

  clear(): void {
    for (; this.used > 1; this.used--) this.latest[this.pool[this.used - 1].to] = 0;
  }

  /** Only a viewer who ignores one of this tick's speakers needs a copy of its own. */
  readonly between = (from: Cell, to: Cell, slot: number): Frame => {
    const { pool, latest } = this;
    const ignores = this.snapshot.bulletin.speakers.size > 0 ? this.ignoredSpeakersOf(slot) : undefined;
    if (ignores) return this.encode(pool[0], from, to, ignores);
    for (let index = latest[to]; index !== 0; index = pool[index].sibling) {
      if (pool[index].from === from) return pool[index];
    }
    if (this.used === pool.length) pool.push(blankFrame());
    const frame = pool[this.used];
    frame.sibling = latest[to];
    latest[to] = this.used++;
    return this.encode(frame, from, to, undefined);
  };

  /** Their ignore list, if someone on it spoke. */
  private ignoredSpeakersOf(slot: number): ReadonlySet<string> | undefined {
    const ignores = this.world.players.bySlot[slot]?.ignores;
    if (ignores?.size)
      for (const name of ignores) if (this.snapshot.bulletin.speakers.has(name)) return ignores;
    return undefined;
  }

  private encode(frame: SharedFrame, from: Cell, to: Cell, ignores: ReadonlySet<string> | undefined): Frame {
    frame.from = from;
    frame.to = to;
    frame.first = this.writer.messageCount;
    this.diff.between(from, to, ignores);
    if (this.diff.hasNewWindow || this.diff.size > 0) this.encoder.encode(this.world.tick);
    frame.end = this.writer.messageCount;
    return frame;
  }
}

function blankFrame(): SharedFrame {
  return { first: 0, end: 0, from: 0, to: 0, sibling: 0 };
}
