import { ServerBody } from '../protocol/generated/wire.ts';
import type { Diff } from './diff.ts';
import type { FlatWriter, Link } from './flat-writer.ts';
import type { Picks } from './picks.ts';
import { ADD_BYTES } from './sightings.ts';

const SCENE_FIELDS = 10;
const SCENE_FIELDS_WITHOUT_EVENTS = 7;
const EVENT_BYTES = 12;
/** Entries differ in size, so a diff is cut a little finer than its average suggests. */
const SPLIT_MARGIN = 1.1;

/** Writes a diff as Scene messages: one, or several where it would pass the limit. */
export class SceneEncoder {
  constructor(
    private readonly diff: Diff,
    private readonly writer: FlatWriter,
    private readonly messageBytes: number,
  ) {}

  encode(tick: number): void {
    this.encodeEntries(tick, 0, this.diff.size);
  }

  /**
   * Entries are numbered through the diff's lists, in the order that a client applies them. Nearly every diff
   * fits in one message, so it is written first and measured after; one that is too long is taken back.
   */
  private readonly encodeEntries = (tick: number, first: number, end: number): void => {
    const { diff, writer } = this;
    diff.select(first, end);
    this.write(tick, diff.isReset && first === 0, end === diff.size);
    if (writer.lastMessageBytes <= this.messageBytes || end - first <= 1) return;

    const share = Math.max(
      1,
      Math.floor(((end - first) * this.messageBytes) / writer.lastMessageBytes / SPLIT_MARGIN),
    );
    writer.takeBackLast();
    for (let start = first; start < end; start += share)
      this.encodeEntries(tick, start, Math.min(end, start + share));
  };

  private readonly write = (tick: number, isReset: boolean, isLast: boolean): void => {
    const { writer, diff } = this;
    const hasEvents = diff.events.count > 0;
    const body = writer.startMessage(tick, isLast, ServerBody.Scene);
    writer.table(body, hasEvents ? SCENE_FIELDS : SCENE_FIELDS_WITHOUT_EVENTS).u8(isReset ? 1 : 0);
    const removes = writer.link(diff.removes.count > 0);
    const moves = writer.link(diff.moves.count > 0);
    const restacks = writer.link(diff.restacks.count > 0);
    const adds = writer.link(diff.adds.count > 0);
    const details = writer.link(diff.adds.count > 0);
    writer.u32(diff.checksum);
    if (hasEvents) this.endWithEvents();
    else writer.endTable();

    if (removes) this.writeWords(removes, diff.removes);
    if (moves) this.writeWords(moves, diff.moves);
    if (restacks) this.writeRestacks(restacks);
    if (adds) this.writeAdds(adds, details);
    writer.endMessage();
  };

  private writeWords(link: Link, picks: Picks): void {
    const at = this.writer.vector(link, picks.count, 4) >> 2;
    picks.copyTo(this.writer.words, at);
  }

  private writeRestacks(link: Link): void {
    const { writer } = this;
    const { restacks, snapshot } = this.diff;
    const at = writer.vector(link, restacks.count, 8) >> 2;
    for (let index = 0; index < restacks.count; index++) {
      const thing = restacks.items[restacks.first + index];
      writer.words[at + 2 * index] = thing;
      writer.words[at + 2 * index + 1] = snapshot.sightings.amountOf(thing);
    }
  }

  private readonly writeAdds = (link: Link, detailsLink: Link): void => {
    const { writer } = this;
    const { adds, snapshot } = this.diff;
    const structs = writer.vector(link, adds.count, ADD_BYTES, 8);
    const detailsBytes = snapshot.sightings.writeAdds(adds, writer.words, structs >> 2);
    const details = writer.vector(detailsLink, detailsBytes, 1);
    snapshot.sightings.writeDetails(adds, writer, details);
  };

  private readonly endWithEvents = (): void => {
    const { writer } = this;
    const { items, first, count } = this.diff.events;
    const { events } = this.diff.snapshot;
    let valuesBytes = 0;
    for (let index = 0; index < count; index++) valuesBytes += events[items[first + index]].values.length;
    const eventsLink = writer.link(true);
    const valuesLink = writer.link(valuesBytes > 0);
    const sentencesLink = writer.link(true);
    writer.endTable();

    const structs = writer.vector(eventsLink, count, EVENT_BYTES) >> 2;
    let valuesAt = valuesLink && writer.vector(valuesLink, valuesBytes, 1);
    const sentences = writer.vector(sentencesLink, count, 4);
    for (let index = 0; index < count; index++) {
      const { actor, target, kind, values, sentence } = events[items[first + index]];
      writer.words[structs + 3 * index] = actor;
      writer.words[structs + 3 * index + 1] = target;
      writer.words[structs + 3 * index + 2] = kind | (values.length << 16);
      if (values.length > 0) writer.bytes.set(values, valuesAt);
      valuesAt += values.length;
      writer.copy(sentences + 4 * index, this.diff.snapshot.sentences, sentence);
    }
  };
}
