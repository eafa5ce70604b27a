import type { Cell } from '../space/cells.ts';
import type { WorldView } from '../things/world.ts';
import { Diff } from './diff.ts';
import { SceneEncoder } from './encode-scene.ts';
import type { FlatWriter } from './flat-writer.ts';
import { NO_NOTE, Notes } from './notes.ts';
import type { Snapshot } from './snapshot.ts';

/** A run of the writer's messages. It is empty when there is nothing to tell. */
export interface Frame {
  readonly first: number;
  readonly end: number;
}

/** A viewer's scene depends only on its old and new cells, so all who share those share the bytes. */
export class Frames {
  private readonly diff: Diff;
  private readonly encoder: SceneEncoder;
  /** By new cell: the old cell, and where its frame is in `spans`. */
  private readonly made: Notes;
  private readonly spans: { first: number; end: number }[] = [];
  private spanCount = 0;

  constructor(
    private readonly world: WorldView,
    private readonly snapshot: Snapshot,
    private readonly writer: FlatWriter,
  ) {
    this.diff = new Diff(snapshot, world.cells, world.limits.speechPerTick);
    this.encoder = new SceneEncoder(this.diff, writer, world.limits.serverMessageBytes);
    this.made = new Notes(world.cells.count);
  }

  clear(): void {
    this.made.clear();
    this.spanCount = 0;
  }

  /** Only a viewer who ignores one of this tick's speakers needs a copy of its own. */
  between(from: Cell, to: Cell, ignores: ReadonlySet<string>): Frame {
    if (this.snapshot.speakers.size > 0 && this.ignoresASpeaker(ignores))
      return this.encode(from, to, ignores);

    const notes = this.made.pool.items;
    for (let note = this.made.first[to]; note !== NO_NOTE; note = notes[note]) {
      if (notes[note + 1] === from) return this.spans[notes[note + 2]];
    }
    this.made.add(to, from, this.spanCount);
    return this.encode(from, to, undefined);
  }

  private ignoresASpeaker(ignores: ReadonlySet<string>): boolean {
    for (const name of ignores) if (this.snapshot.speakers.has(name)) return true;
    return false;
  }

  private encode(from: Cell, to: Cell, ignores: ReadonlySet<string> | undefined): Frame {
    if (this.spanCount === this.spans.length) this.spans.push({ first: 0, end: 0 });
    const span = this.spans[this.spanCount++];
    span.first = this.writer.messageCount;
    this.diff.between(from, to, ignores);
    if (!this.diff.isEmpty) this.encoder.encode(this.world.tick);
    span.end = this.writer.messageCount;
    return span;
  }
}
