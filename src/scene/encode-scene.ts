import type { IntList } from '../ecs/int-list.ts';
import { ServerBody } from '../protocol/generated/wire.ts';
import type { Diff } from './diff.ts';
import type { FlatWriter, Link } from './flat-writer.ts';
import { ADD_WORDS, AMOUNT, RECORD_WORDS } from './sightings.ts';

const SCENE_FIELDS = 10;
const SCENE_FIELDS_WITHOUT_EVENTS = 7;
/** Both tables, the vectors' lengths and their padding, at their largest. */
const OVERHEAD_BYTES = 192;
const ADD_BYTES = 4 * ADD_WORDS;
const EVENT_BYTES = 12;
/** An offset, a length, a terminator and padding. */
const STRING_OVERHEAD_BYTES = 12;

/** The run of one of a diff's lists that goes into the message being written. */
class Run {
  start = 0;
  count = 0;

  constructor(readonly list: IntList) {}

  get left(): number {
    return this.list.length - this.start - this.count;
  }

  at(index: number): number {
    return this.list.items[this.start + index];
  }
}

/** Writes a diff as Scene messages: one, or several where it would pass the limit. */
export class SceneEncoder {
  private readonly removes: Run;
  private readonly moves: Run;
  private readonly restacks: Run;
  private readonly adds: Run;
  private readonly events: Run;
  private readonly runs: readonly Run[];
  private room = 0;
  private detailsBytes = 0;
  private valuesBytes = 0;

  constructor(
    private readonly diff: Diff,
    private readonly writer: FlatWriter,
    private readonly messageBytes: number,
  ) {
    this.removes = new Run(diff.removes);
    this.moves = new Run(diff.moves);
    this.restacks = new Run(diff.restacks);
    this.adds = new Run(diff.adds);
    this.events = new Run(diff.events);
    this.runs = [this.removes, this.moves, this.restacks, this.adds, this.events];
  }

  encode(tick: number): void {
    for (const run of this.runs) run.start = run.count = 0;
    let isReset = this.diff.isReset;
    for (let isLast = false; !isLast; isReset = false) {
      isLast = this.fill();
      this.write(tick, isReset, isLast);
    }
  }

  /** Takes from each list in the order that a client applies them. Returns whether that was everything. */
  private fill(): boolean {
    for (const run of this.runs) {
      run.start += run.count;
      run.count = 0;
    }
    this.room = this.messageBytes - OVERHEAD_BYTES;
    this.detailsBytes = this.valuesBytes = 0;
    return (
      this.takeFixed(this.removes, 4) &&
      this.takeFixed(this.moves, 4) &&
      this.takeFixed(this.restacks, 8) &&
      this.takeAdds() &&
      this.takeEvents()
    );
  }

  private takeFixed(run: Run, bytesEach: number): boolean {
    run.count = Math.min(run.left, Math.max(1, Math.floor(this.room / bytesEach)));
    this.room -= run.count * bytesEach;
    return run.left === 0;
  }

  /** The first of a message always goes in, so that writing ends whatever the limit is. */
  private spend(bytes: number): boolean {
    if (bytes > this.room && this.room < this.messageBytes - OVERHEAD_BYTES) return false;
    this.room -= bytes;
    return true;
  }

  private takeAdds(): boolean {
    const { adds } = this;
    const { detailsLength } = this.diff.snapshot.sightings;
    for (; adds.left > 0; adds.count++) {
      const bytes = 2 + detailsLength[adds.at(adds.count)];
      if (!this.spend(ADD_BYTES + bytes)) return false;
      this.detailsBytes += bytes;
    }
    return true;
  }

  private takeEvents(): boolean {
    const { events } = this;
    for (; events.left > 0; events.count++) {
      const { values, sentence } = this.diff.snapshot.events[events.at(events.count)];
      if (!this.spend(EVENT_BYTES + values.length + STRING_OVERHEAD_BYTES + sentence.length)) return false;
      this.valuesBytes += values.length;
    }
    return true;
  }

  private write(tick: number, isReset: boolean, isLast: boolean): void {
    const { writer } = this;
    const hasEvents = this.events.count > 0;
    const body = writer.startMessage(tick, isLast, ServerBody.Scene);
    writer.table(body, hasEvents ? SCENE_FIELDS : SCENE_FIELDS_WITHOUT_EVENTS).u8(Number(isReset));
    const removes = writer.link(this.removes.count > 0);
    const moves = writer.link(this.moves.count > 0);
    const restacks = writer.link(this.restacks.count > 0);
    const adds = writer.link(this.adds.count > 0);
    const details = writer.link(this.adds.count > 0);
    writer.u32(this.diff.checksum);
    const events = writer.link(hasEvents);
    const values = writer.link(this.valuesBytes > 0);
    const sentences = writer.link(hasEvents);
    writer.endTable();

    if (removes) this.writeWords(removes, this.removes);
    if (moves) this.writeWords(moves, this.moves);
    if (restacks) this.writeRestacks(restacks);
    if (adds) this.writeAdds(adds);
    if (details) this.writeDetails(details);
    if (events) this.writeEvents(events, values, sentences);
    writer.endMessage();
  }

  private writeWords(link: Link, { list, start, count }: Run): void {
    const at = this.writer.vector(link, count, 4) >> 2;
    const { words } = this.writer;
    const { items } = list;
    for (let index = 0; index < count; index++) words[at + index] = items[start + index];
  }

  private writeRestacks(link: Link): void {
    const { restacks, writer } = this;
    const { records } = this.diff.snapshot.sightings;
    const at = writer.vector(link, restacks.count, 8) >> 2;
    for (let index = 0; index < restacks.count; index++) {
      writer.words[at + 2 * index] = restacks.at(index);
      writer.words[at + 2 * index + 1] = records[restacks.at(index) * RECORD_WORDS + AMOUNT];
    }
  }

  private writeAdds(link: Link): void {
    const { adds } = this;
    const { records } = this.diff.snapshot.sightings;
    let at = this.writer.vector(link, adds.count, ADD_BYTES, 8) >> 2;
    const { words } = this.writer;
    for (let index = 0; index < adds.count; index++) {
      const record = adds.at(index) * RECORD_WORDS;
      for (let word = 0; word < ADD_WORDS; word++) words[at++] = records[record + word];
    }
  }

  private writeDetails(link: Link): void {
    const { adds } = this;
    const { sightings } = this.diff.snapshot;
    let at = this.writer.vector(link, this.detailsBytes, 1);
    const { bytes } = this.writer;
    for (let index = 0; index < adds.count; index++) {
      const length = sightings.detailsLength[adds.at(index)];
      bytes[at++] = length;
      bytes[at++] = length >> 8;
      if (length === 0) continue;
      // Details are a dozen bytes or so, for which a loop beats a call to `set`.
      const details = sightings.detailsOf(adds.at(index));
      for (let byte = 0; byte < length; byte++) bytes[at++] = details[byte];
    }
  }

  private writeEvents(link: Link, valuesLink: Link, sentencesLink: Link): void {
    const { events: run, writer } = this;
    const { events } = this.diff.snapshot;
    const structs = writer.vector(link, run.count, EVENT_BYTES) >> 2;
    let valuesAt = valuesLink && writer.vector(valuesLink, this.valuesBytes, 1);
    const sentences = writer.vector(sentencesLink, run.count, 4);
    for (let index = 0; index < run.count; index++) {
      const { actor, target, kind, values, sentence } = events[run.at(index)];
      writer.words[structs + 3 * index] = actor;
      writer.words[structs + 3 * index + 1] = target;
      writer.words[structs + 3 * index + 2] = kind | (values.length << 16);
      if (values.length > 0) writer.bytes.set(values, valuesAt);
      valuesAt += values.length;
      writer.utf8(sentences + 4 * index, sentence);
    }
  }
}
