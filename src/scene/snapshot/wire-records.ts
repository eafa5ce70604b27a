import { type Entity, reserve } from '../../ecs/columns.ts';
import { hashDetails, hashIdentity, hashSighting } from '../../protocol/checksum.ts';
import { LONG_DETAILS } from '../../protocol/scene.ts';
import type { CoreView } from '../../world/world.ts';
import type { Picks } from '../diff/picks.ts';
import type { FlatWriter, Link } from '../encode/flat-writer.ts';
import type { Details } from './details.ts';

// A thing's record fills one cache line. Its first six words are its `Add` struct, exactly as it goes on the
// wire. Its second half is its details, unless they are long.
const ID_LOW = 0;
const ID_HIGH = 1;
const HANDLE_FACING_LENGTH = 2;
const ARCHETYPE = 3;
const AMOUNT = 4;
const TILE = 5;
const IDENTITY_HASH = 6;
const HASH = 7;
const ADD_BYTES = 24;
const RECORD_WORDS = 16;
const DETAILS = 8;
const FOUR_WORDS = 16;

/** What `restate` found. */
export const AS_BEFORE = 0;
export const RESTACKED = 1;
export const REDRAWN = 2;

/** From `reposition`, in place of a move: it has not moved, or has gone further than a move can say. */
export const STILL = 0;
export const JUMPED = 1;

/** Each thing on the floor as viewers were last told of it. Its handle on the wire is its entity id. */
export class WireRecords {
  private readonly records: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly doubles: Float64Array;
  /** The sum of the lengths in `longDetails`. */
  private longBytes = 0;
  private readonly longDetails = new Map<Entity, Uint8Array>();

  constructor(
    private readonly world: CoreView,
    private readonly packer: Details,
    columnLength: number,
  ) {
    this.records = reserve('i32', columnLength * RECORD_WORDS);
    this.bytes = new Uint8Array(this.records.buffer, 0, this.records.byteLength);
    this.doubles = new Float64Array(this.records.buffer, 0, this.records.length / 2);
  }

  hashOf(thing: Entity): number {
    return this.records[thing * RECORD_WORDS + HASH];
  }

  amountOf(thing: Entity): number {
    return this.records[thing * RECORD_WORDS + AMOUNT];
  }

  /** `Scene.adds` and `Scene.details`. */
  readonly writeAdds = (adds: Picks, writer: FlatWriter, link: Link, detailsLink: Link): void => {
    const { records, doubles } = this;
    const { items, first, count } = adds;
    const mostBytes = this.shortDetailsBytes(adds) + this.longBytes;
    let struct = writer.vector(link, count, ADD_BYTES, 8) >> 2;
    const start = writer.vector(detailsLink, mostBytes, 1);
    const { doubles: target, words, view } = writer;
    let at = start;
    for (let index = first; index < first + count; index++, struct += ADD_BYTES / 4) {
      const record = items[index] * RECORD_WORDS;
      // Two words at a time. No id or archetype is high enough to read as a NaN, which a copy could alter.
      target[struct >> 1] = doubles[record >> 1];
      target[(struct >> 1) + 1] = doubles[(record >> 1) + 1];
      words[struct + AMOUNT] = records[record + AMOUNT];
      words[struct + TILE] = records[record + TILE];
      // Whatever the length, so that there is no branch to mispredict. The next entry overwrites the excess.
      copyFourWords(records, record + DETAILS, view, at);
      const length = records[record + HANDLE_FACING_LENGTH] & LONG_DETAILS;
      at += length <= FOUR_WORDS ? length : this.finishDetails(items[index], length, writer, at);
    }
    writer.cutShort(start, at - start);
  };

  /** Its loop is short, so it also fetches all the records into the cache at once, where the copy would wait for each. */
  private shortDetailsBytes({ items, first, count }: Picks): number {
    let bytes = 0;
    for (let index = first; index < first + count; index++)
      bytes += this.records[items[index] * RECORD_WORDS + HANDLE_FACING_LENGTH] & LONG_DETAILS;
    return bytes;
  }

  /** Returns the bytes that they take in all. */
  private finishDetails(thing: Entity, length: number, { view, bytes }: FlatWriter, at: number): number {
    if (length < LONG_DETAILS) {
      copyFourWords(this.records, thing * RECORD_WORDS + DETAILS + 4, view, at + FOUR_WORDS);
      return length;
    }
    const details = this.longDetails.get(thing) as Uint8Array;
    view.setUint16(at, details.length, true);
    bytes.set(details, at + 2);
    return 2 + details.length;
  }

  /** Brings all but its place up to date. */
  restate(thing: Entity): number {
    const { records } = this;
    const { id, archetype, amount } = this.world.components.Thing;
    const at = thing * RECORD_WORDS;
    const details = this.packer.of(thing);
    // The far side of a door has no units, and is still one thing to see.
    const units = Math.max(1, amount[thing]);
    const isRedrawn = records[at + ARCHETYPE] !== archetype[thing] || !this.hasDetails(thing, details);
    const isRestacked = records[at + AMOUNT] !== units;

    records[at + ID_LOW] = id[thing] % 2 ** 32;
    records[at + ID_HIGH] = id[thing] / 2 ** 32;
    records[at + ARCHETYPE] = archetype[thing];
    records[at + AMOUNT] = units;
    records[at + IDENTITY_HASH] = hashIdentity(id[thing], archetype[thing], units, hashDetails(details));
    this.keepDetails(thing, details);
    return isRedrawn ? REDRAWN : isRestacked ? RESTACKED : AS_BEFORE;
  }

  /** Brings its place and its hash up to date, and returns its move as it goes on the wire. */
  readonly reposition = (thing: Entity): number => {
    const { records } = this;
    const { Locate } = this.world.components;
    const at = thing * RECORD_WORDS;
    const x = Locate.x[thing];
    const y = Locate.y[thing];
    const dx = x - (records[at + TILE] & 0xffff);
    const dy = y - (records[at + TILE] >>> 16);
    const handleAndFacing = (thing << 8) | (Locate.facing[thing] << 5);
    const before = records[at + HANDLE_FACING_LENGTH];
    const isStill = dx === 0 && dy === 0 && handleAndFacing === (before & ~LONG_DETAILS);

    records[at + HANDLE_FACING_LENGTH] = handleAndFacing | (before & LONG_DETAILS);
    records[at + TILE] = x | (y << 16);
    records[at + HASH] = hashSighting(records[at + IDENTITY_HASH], x, y, Locate.facing[thing]);
    if (isStill) return STILL;
    return Math.abs(dx) > 2 || Math.abs(dy) > 2 ? JUMPED : handleAndFacing | ((dy + 2) * 5 + dx + 2);
  };

  forget(thing: Entity): void {
    if (this.longBytes === 0) return;
    this.longBytes -= this.longDetails.get(thing)?.length ?? 0;
    this.longDetails.delete(thing);
  }

  private hasDetails(thing: Entity, details: Uint8Array): boolean {
    const at = thing * RECORD_WORDS;
    const long = details.length >= LONG_DETAILS ? this.longDetails.get(thing) : undefined;
    const length = long?.length ?? this.records[at + HANDLE_FACING_LENGTH] & LONG_DETAILS;
    if (length !== details.length) return false;
    const kept = long ?? this.bytes;
    const start = long ? 0 : 4 * (at + DETAILS);
    for (let byte = 0; byte < length; byte++) if (kept[start + byte] !== details[byte]) return false;
    return true;
  }

  private keepDetails(thing: Entity, details: Uint8Array): void {
    const at = thing * RECORD_WORDS;
    this.records[at + HANDLE_FACING_LENGTH] &= ~LONG_DETAILS;
    this.records[at + HANDLE_FACING_LENGTH] |= Math.min(details.length, LONG_DETAILS);
    this.forget(thing);
    if (details.length >= LONG_DETAILS) {
      this.longDetails.set(thing, details);
      this.longBytes += details.length;
    } else if (details.length > 0) {
      this.bytes.set(details, 4 * (at + DETAILS));
    }
  }
}

function copyFourWords(words: Int32Array, from: number, target: DataView, at: number): void {
  target.setInt32(at, words[from], true);
  target.setInt32(at + 4, words[from + 1], true);
  target.setInt32(at + 8, words[from + 2], true);
  target.setInt32(at + 12, words[from + 3], true);
}
