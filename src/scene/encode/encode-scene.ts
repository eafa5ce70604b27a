import { CELL_SIDE } from '../../space/cells.ts';
import type { Diff } from '../diff/diff.ts';
import * as Shape from '../diff/scene-shape.ts';
import type { FlatWriter, Link, Opening } from './flat-writer.ts';

const EVENT_BYTES = 12;
/** Entries differ in size, so a diff is cut a little finer than its average suggests. */
const SPLIT_MARGIN = 1.1;

/** Writes a diff as Scene messages: one, or several where it would pass the limit. */
export class SceneEncoder {
  private readonly openings = new Array<Opening | undefined>(Shape.SHAPE_COUNT).fill(undefined);

  constructor(
    private readonly diff: Diff,
    private readonly writer: FlatWriter,
    private readonly messageBytes: number,
  ) {}

  /** Nearly every diff fits in one message, so it is written first and measured after. */
  readonly encode = (tick: number): void => {
    this.write(tick, true, true);
    if (this.writer.lastMessageBytes > this.messageBytes) this.split(tick, 0, this.diff.size);
  };

  /** Takes the last message back, and writes its entries in several. They are numbered as a client applies them. */
  private split(tick: number, first: number, end: number): void {
    const { diff, writer, messageBytes } = this;
    if (end - first <= 1) return;
    const fitting = ((end - first) * messageBytes) / writer.lastMessageBytes;
    const share = Math.max(1, Math.floor(fitting / SPLIT_MARGIN));
    writer.takeBackLast();
    for (let start = first; start < end; start += share) {
      const stop = Math.min(end, start + share);
      diff.select(start, stop);
      this.write(tick, start === 0, stop === diff.size);
      if (writer.lastMessageBytes > messageBytes) this.split(tick, start, stop);
    }
  }

  private readonly write = (tick: number, isFirst: boolean, isLast: boolean): void => {
    const { writer, diff } = this;
    const shape = this.shapeOf(isFirst);
    this.openings[shape] ??= Shape.openingOf(shape);
    let field = writer.startLike(this.openings[shape], tick, isLast);

    // Each writes one field of the table and what hangs from it, and returns the next field.
    field = this.writeWord(field, diff.checksum);
    if (shape & Shape.MOVES) field = this.writeMoves(field);
    if (shape & Shape.ADDS) field = this.writeAdds(field);
    if (shape & Shape.REMOVES) field = this.writeRemoves(field);
    if (shape & Shape.VIEW) field = this.writeView(field);
    if (shape & Shape.EVENTS) field = this.writeEvents(field);
    if (shape & Shape.EVENT_VALUES) field = this.writeEventValues(field);
    if (shape & Shape.RESTACKS) field = this.writeRestacks(field);
    if (shape & Shape.RESET) this.writeWord(field, 1);
    writer.endMessage();
  };

  private readonly shapeOf = (isFirst: boolean): number => {
    const { diff } = this;
    const once =
      Shape.ifAny(Number(diff.isReset), Shape.RESET) | Shape.ifAny(Number(diff.hasNewWindow), Shape.VIEW);
    return (
      Shape.CHECKSUM |
      (isFirst ? once : 0) |
      Shape.ifAny(diff.moves.count, Shape.MOVES) |
      Shape.ifAny(diff.adds.count, Shape.ADDS | Shape.DETAILS) |
      Shape.ifAny(diff.removes.count, Shape.REMOVES) |
      Shape.ifAny(diff.restacks.count, Shape.RESTACKS) |
      Shape.ifAny(diff.events.count, Shape.EVENTS | Shape.SENTENCES) |
      (diff.delta.hasEventValues ? Shape.ifAny(this.eventValuesBytes(), Shape.EVENT_VALUES) : 0)
    );
  };

  private writeWord(field: number, word: number): number {
    this.writer.words[field >> 2] = word;
    return field + 4;
  }

  private readonly writeMoves = (link: Link): number => {
    const { writer, diff } = this;
    const start = writer.vector(link, diff.moves.count, 4);
    diff.delta.moves.copy(diff.before, diff.moves, writer.words, start >> 2);
    return link + 4;
  };

  private readonly writeAdds = (link: Link): number => {
    this.diff.snapshot.records.writeAdds(this.diff.adds, this.writer, link, link + 4);
    return link + 8;
  };

  private readonly writeRemoves = (link: Link): number => {
    const { writer } = this;
    const { items, first, count } = this.diff.removes;
    const at = writer.vector(link, count, 4) >> 2;
    for (let index = 0; index < count; index++) writer.words[at + index] = items[first + index];
    return link + 4;
  };

  private readonly writeView = (field: number): number => {
    const { left, top, right, bottom, firstRow } = this.diff.now;
    const { halves } = this.writer;
    halves[field >> 1] = left * CELL_SIDE;
    halves[(field >> 1) + 1] = (top - firstRow) * CELL_SIDE;
    halves[(field >> 1) + 2] = (right + 1) * CELL_SIDE - 1;
    halves[(field >> 1) + 3] = (bottom - firstRow + 1) * CELL_SIDE - 1;
    return field + 8;
  };

  /** With their sentences. */
  private readonly writeEvents = (link: Link): number => {
    const { writer } = this;
    const { items, first, count } = this.diff.events;
    const { events, sentences } = this.diff.delta;
    const structs = writer.vector(link, count, EVENT_BYTES) >> 2;
    const sentenceLinks = writer.vector(link + 4, count, 4);
    for (let index = 0; index < count; index++) {
      const { actor, target, kind, values, sentence } = events[items[first + index]];
      writer.words[structs + 3 * index] = actor;
      writer.words[structs + 3 * index + 1] = target;
      writer.words[structs + 3 * index + 2] = kind | (values.length << 16);
      writer.copy(sentenceLinks + 4 * index, sentences, sentence);
    }
    return link + 8;
  };

  private eventValuesBytes(): number {
    const { items, first, count } = this.diff.events;
    const { events } = this.diff.delta;
    let bytes = 0;
    for (let index = 0; index < count; index++) bytes += events[items[first + index]].values.length;
    return bytes;
  }

  private writeEventValues(link: Link): number {
    const { writer } = this;
    const { items, first, count } = this.diff.events;
    let at = writer.vector(link, this.eventValuesBytes(), 1);
    for (let index = 0; index < count; index++) {
      const { values } = this.diff.delta.events[items[first + index]];
      writer.bytes.set(values, at);
      at += values.length;
    }
    return link + 4;
  }

  private writeRestacks(link: Link): number {
    const { writer } = this;
    const { restacks, snapshot } = this.diff;
    const at = writer.vector(link, restacks.count, 8) >> 2;
    for (let index = 0; index < restacks.count; index++) {
      const thing = restacks.items[restacks.first + index];
      writer.words[at + 2 * index] = thing;
      writer.words[at + 2 * index + 1] = snapshot.records.amountOf(thing);
    }
    return link + 4;
  }
}
