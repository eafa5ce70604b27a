import { VARINT_BYTES } from '../../protocol/byte-writer.ts';
import { ServerBody } from '../../protocol/generated/wire.ts';
import { CELL_SIDE } from '../../space/cells.ts';
import type { Diff } from '../diff/diff.ts';
import { StepWriter } from '../snapshot/step-codes.ts';
import { FlatWriter, type Opening } from './flat-writer.ts';

// A Scene's fields in the order of the schema, by their offsets from the first.
const CHECKSUM = 0;
const CHANGES = 4;
const VIEW = 8;
const RESET = 16;
/** The changes of a frame that has none: four lengths of 0. */
const EMPTY_BYTES = 4;

/** All Scenes with the same fields start with the same bytes, so those are written once and copied. */
function openingOf(fieldCount: 2 | 3 | 4): Opening {
  const writer = new FlatWriter(256);
  writer.table(writer.startMessage(0, false, ServerBody.Scene), fieldCount);
  const firstField = writer.at;
  writer.u32(0, true).link(true);
  // The view is a struct of two words.
  if (fieldCount > 2) writer.u32(0, true).at += 4;
  if (fieldCount > 3) writer.u32(0, true);
  writer.endTable();
  return { doubles: writer.doubles.slice(0, Math.ceil(firstField / 8)), firstField, end: writer.at };
}

const [PLAIN, WITH_VIEW, WITH_RESET] = [openingOf(2), openingOf(3), openingOf(4)];
/** The most that a message holds besides its changes. */
const ENVELOPE_BYTES = WITH_RESET.end + 4;

/** Writes a diff as Scene messages: one, or several where it would pass the limit. protocol/scene.ts has the layout. */
export class SceneEncoder {
  private readonly codes: StepWriter;

  constructor(
    private readonly diff: Diff,
    private readonly writer: FlatWriter,
    private readonly messageBytes: number,
  ) {
    this.codes = new StepWriter(writer);
  }

  /** Nearly every diff fits in one message and has something to say, so it is written first and measured after. */
  encode(tick: number): void {
    const { writer } = this;
    const start = this.startScene(tick, true, true);
    this.writeChanges();
    const length = writer.at - start;
    writer.cutShort(start, length);
    writer.endMessage();
    if (length === EMPTY_BYTES && !this.diff.hasNewWindow) writer.takeBackLast();
    else if (writer.lastMessageBytes > this.messageBytes)
      this.split(tick, writer.bytes.slice(start, writer.at));
  }

  /** A client joins a tick's changes before it reads them, so they can be cut anywhere. */
  private split(tick: number, changes: Uint8Array): void {
    const { writer } = this;
    const share = Math.max(1, this.messageBytes - ENVELOPE_BYTES);
    writer.takeBackLast();
    for (let first = 0; first < changes.length; first += share) {
      const piece = changes.subarray(first, first + share);
      const start = this.startScene(tick, first === 0, first + share >= changes.length);
      writer.makeRoom(piece.length);
      writer.bytes.set(piece, start);
      writer.cutShort(start, piece.length);
      writer.endMessage();
    }
  }

  /** Writes all but the changes, and returns where those start. */
  private startScene(tick: number, isFirst: boolean, isLast: boolean): number {
    const { writer, diff } = this;
    const opening = !isFirst || !diff.hasNewWindow ? PLAIN : diff.isReset ? WITH_RESET : WITH_VIEW;
    const fields = writer.startLike(opening, tick, isLast);
    writer.words[(fields + CHECKSUM) >> 2] = diff.checksum;
    if (opening !== PLAIN) this.writeView(fields + VIEW);
    if (opening === WITH_RESET) writer.words[(fields + RESET) >> 2] = 1;
    return writer.vector(fields + CHANGES, 0, 1);
  }

  private writeView(field: number): void {
    const { left, top, right, bottom, firstRow } = this.diff.now;
    const { halves } = this.writer;
    halves[field >> 1] = left * CELL_SIDE;
    halves[(field >> 1) + 1] = (top - firstRow) * CELL_SIDE;
    halves[(field >> 1) + 2] = (right + 1) * CELL_SIDE - 1;
    halves[(field >> 1) + 3] = (bottom - firstRow + 1) * CELL_SIDE - 1;
  }

  private writeChanges(): void {
    const { writer } = this;
    const { delta, snapshot, before, now, removes, adds, events } = this.diff;
    const steps = writer.startSized();
    delta.steps.write(before, writer, this.codes);
    writer.endSized(steps);

    writer.makeRoom(VARINT_BYTES * (removes.length + 2));
    writer.varint(removes.length);
    for (let index = 0; index < removes.length; index++) writer.varint(delta.jumpIds[removes.items[index]]);

    writer.varint(adds.length);
    snapshot.records.writeAdds(adds, now.left * CELL_SIDE, (now.top - now.firstRow) * CELL_SIDE, writer);

    writer.makeRoom(VARINT_BYTES);
    writer.varint(events.length);
    delta.events.write(events, writer);
  }
}
