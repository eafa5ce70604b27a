import { type Entity, reserve } from '../ecs/columns.ts';
import { hashDetails, hashIdentity, hashSighting } from '../protocol/checksum.ts';
import type { WorldView } from '../things/world.ts';
import type { Details } from './details.ts';
import type { FlatWriter } from './flat-writer.ts';
import type { Picks } from './picks.ts';

// A thing's record fills one cache line. Its first six words are its `Add` struct, exactly as it goes on the
// wire. Its second half is its entry in `Scene.details`: their length and, if they fit, the details too.
const ID_LOW = 0;
const ID_HIGH = 1;
const HANDLE_AND_FACING = 2;
const ARCHETYPE = 3;
const AMOUNT = 4;
const TILE = 5;
const IDENTITY_HASH = 6;
export const HASH = 7;
export const ADD_BYTES = 24;
export const RECORD_WORDS = 16;
const DETAILS = 8;
const DETAILS_BYTE = 4 * DETAILS;
const INLINE_BYTES = 30;

/** What `restate` found. */
export const AS_BEFORE = 0;
export const RESTACKED = 1;
export const REDRAWN = 2;

/** From `reposition`, in place of a move: it has not moved, or has gone further than a move can say. */
export const STILL = 0;
export const JUMPED = 1;

/** Each thing on the floor as viewers were last told of it. Its handle on the wire is its entity id. */
export class Sightings {
  readonly records: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly longDetails = new Map<Entity, Uint8Array>();

  constructor(
    private readonly world: WorldView,
    private readonly packer: Details,
    columnLength: number,
  ) {
    this.records = reserve('i32', columnLength * RECORD_WORDS);
    this.bytes = new Uint8Array(this.records.buffer, 0, this.records.byteLength);
  }

  amountOf(thing: Entity): number {
    return this.records[thing * RECORD_WORDS + AMOUNT];
  }

  /** Returns how many bytes their details will take. The copy is unrolled, as a loop of six takes twice as long. */
  readonly writeAdds = ({ items, first, count }: Picks, words: Int32Array, start: number): number => {
    const { records } = this;
    let detailsBytes = 2 * count;
    for (let index = 0, at = start; index < count; index++, at += ADD_BYTES / 4) {
      const record = items[first + index] * RECORD_WORDS;
      words[at + ID_LOW] = records[record + ID_LOW];
      words[at + ID_HIGH] = records[record + ID_HIGH];
      words[at + HANDLE_AND_FACING] = records[record + HANDLE_AND_FACING];
      words[at + ARCHETYPE] = records[record + ARCHETYPE];
      words[at + AMOUNT] = records[record + AMOUNT];
      words[at + TILE] = records[record + TILE];
      detailsBytes += records[record + DETAILS] & 0xffff;
    }
    return detailsBytes;
  };

  /** Copies four words at a time whatever an entry's size, so it writes up to 15 bytes past the end. */
  readonly writeDetails = (
    { items, first, count }: Picks,
    { view, bytes }: FlatWriter,
    start: number,
  ): void => {
    const { records } = this;
    for (let index = 0, at = start; index < count; index++) {
      const entry = items[first + index] * RECORD_WORDS + DETAILS;
      const length = records[entry] & 0xffff;
      copyFourWords(records, entry, view, at);
      if (length > INLINE_BYTES) bytes.set(this.longDetails.get(items[first + index]) as Uint8Array, at + 2);
      else if (length > 14) copyFourWords(records, entry + 4, view, at + 16);
      at += 2 + length;
    }
  };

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
    const isStill = dx === 0 && dy === 0 && handleAndFacing === records[at + HANDLE_AND_FACING];

    records[at + HANDLE_AND_FACING] = handleAndFacing;
    records[at + TILE] = x | (y << 16);
    records[at + HASH] = hashSighting(records[at + IDENTITY_HASH], x, y, Locate.facing[thing]);
    if (isStill) return STILL;
    return Math.abs(dx) > 2 || Math.abs(dy) > 2 ? JUMPED : handleAndFacing | ((dy + 2) * 5 + dx + 2);
  };

  forget(thing: Entity): void {
    if (this.longDetails.size > 0) this.longDetails.delete(thing);
  }

  private hasDetails(thing: Entity, details: Uint8Array): boolean {
    if ((this.records[thing * RECORD_WORDS + DETAILS] & 0xffff) !== details.length) return false;
    const isLong = details.length > INLINE_BYTES;
    const kept = isLong ? this.longDetails.get(thing) : this.bytes;
    const start = isLong ? 0 : 4 * thing * RECORD_WORDS + DETAILS_BYTE + 2;
    for (let byte = 0; byte < details.length; byte++)
      if (kept?.[start + byte] !== details[byte]) return false;
    return true;
  }

  private keepDetails(thing: Entity, details: Uint8Array): void {
    this.records[thing * RECORD_WORDS + DETAILS] = details.length;
    this.forget(thing);
    if (details.length > INLINE_BYTES) this.longDetails.set(thing, details);
    else if (details.length > 0) this.bytes.set(details, 4 * thing * RECORD_WORDS + DETAILS_BYTE + 2);
  }
}

function copyFourWords(words: Int32Array, from: number, target: DataView, at: number): void {
  target.setInt32(at, words[from], true);
  target.setInt32(at + 4, words[from + 1], true);
  target.setInt32(at + 8, words[from + 2], true);
  target.setInt32(at + 12, words[from + 3], true);
}
