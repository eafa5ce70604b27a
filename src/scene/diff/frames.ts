import { reserve } from '../../ecs/columns.ts';
import { IntList } from '../../ecs/int-list.ts';
import { CellSet } from '../../space/cell-set.ts';
import type { Cell } from '../../space/cells.ts';
import type { CoreWorld } from '../../world/world.ts';
import { SceneEncoder } from '../encode/encode-scene.ts';
import type { FlatWriter } from '../encode/flat-writer.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { Diff } from './diff.ts';

/** A run of the writer's messages, by its place in this tick's table. It is empty when there is nothing to tell. */
export type Frame = number;

export const NO_FRAME = 0;

// A frame's row in the table. Its sibling is the frame made before it for the same new cell.
const FROM = 0;
const TO = 1;
const SIBLING = 2;
const FIRST_MESSAGE = 3;
const END_MESSAGE = 4;
const ROW_WIDTH = 5;

/** A viewer's scene depends only on its old and new cells, so all who share those share the bytes. */
export class Frames {
  private readonly diff: Diff;
  private readonly encoder: SceneEncoder;
  private readonly table = new IntList();
  /** By new cell. */
  private readonly latest: Int32Array;
  private readonly ordered: CellSet;

  constructor(
    private readonly world: CoreWorld,
    private readonly snapshot: Snapshot,
    private readonly writer: FlatWriter,
  ) {
    this.diff = new Diff(snapshot, world);
    this.encoder = new SceneEncoder(this.diff, writer, world.limits.serverMessageBytes);
    this.latest = reserve('i32', world.cells.count);
    this.ordered = new CellSet(world.cells.count);
  }

  clear(): void {
    const { table, latest } = this;
    for (let frame = ROW_WIDTH; frame < table.length; frame += ROW_WIDTH)
      latest[table.items[frame + TO]] = NO_FRAME;
    table.clear();
    table.extend(ROW_WIDTH);
  }

  firstMessageOf(frame: Frame): number {
    return this.table.items[frame + FIRST_MESSAGE];
  }

  endMessageOf(frame: Frame): number {
    return this.table.items[frame + END_MESSAGE];
  }

  /** A frame to be written by `encodeOrdered`. */
  order(from: Cell, to: Cell): Frame {
    this.ordered.add(to);
    return this.find(from, to) || this.share(this.create(from, to));
  }

  /** Writes the ordered frames cell by cell. Neighbouring frames are made of the same things, which are then still in the cache. */
  encodeOrdered(): void {
    this.ordered.drain((to) => this.encodeAllTo(to));
  }

  /** A frame that is written at once. Call it only after `encodeOrdered`. */
  between(from: Cell, to: Cell, slot: number): Frame {
    const ignores = this.ignoredSpeakersOf(slot);
    if (ignores) return this.encode(this.create(from, to), ignores);
    return this.find(from, to) || this.encode(this.share(this.create(from, to)), undefined);
  }

  /** A player's ignore list, if someone on it spoke in this tick. Only such a viewer needs a frame of its own. */
  ignoredSpeakersOf(slot: number): ReadonlySet<string> | undefined {
    const { players } = this.world;
    if (players.hasIgnores[slot] === 0) return undefined;
    const { speakers } = this.snapshot.delta.events;
    const ignores = speakers.size > 0 ? players.bySlot[slot]?.ignores : undefined;
    if (ignores) for (const name of ignores) if (speakers.has(name)) return ignores;
    return undefined;
  }

  private find(from: Cell, to: Cell): Frame {
    const { items } = this.table;
    let frame = this.latest[to];
    while (frame !== NO_FRAME && items[frame + FROM] !== from) frame = items[frame + SIBLING];
    return frame;
  }

  private create(from: Cell, to: Cell): Frame {
    const frame = this.table.extend(ROW_WIDTH);
    this.table.items[frame + FROM] = from;
    this.table.items[frame + TO] = to;
    return frame;
  }

  private share(frame: Frame): Frame {
    const { items } = this.table;
    items[frame + SIBLING] = this.latest[items[frame + TO]];
    this.latest[items[frame + TO]] = frame;
    return frame;
  }

  private encodeAllTo(to: Cell): void {
    for (let frame = this.latest[to]; frame !== NO_FRAME; frame = this.table.items[frame + SIBLING])
      this.encode(frame, undefined);
  }

  private encode(frame: Frame, ignores: ReadonlySet<string> | undefined): Frame {
    const { diff, writer } = this;
    const { items } = this.table;
    items[frame + FIRST_MESSAGE] = writer.messageCount;
    diff.between(items[frame + FROM], items[frame + TO], ignores);
    this.encoder.encode(this.world.tick);
    items[frame + END_MESSAGE] = writer.messageCount;
    return frame;
  }
}
