import { type Entity, reserve } from '../../ecs/columns.ts';
import type { ReadonlyColumn } from '../../ecs/component.ts';
import type { IntList } from '../../ecs/int-list.ts';
import { ByteWriter, OVERRUN_BYTES, VARINT_BYTES } from '../../protocol/byte-writer.ts';
import { hashDetails, hashIdentity, hashSighting } from '../../protocol/checksum.ts';
import { FACING_BITS, HAS_AMOUNT, HAS_DETAILS, IS_CREATURE } from '../../protocol/scene.ts';
import { CELL_SIDE } from '../../space/cells.ts';
import type { CoreView } from '../../world/world.ts';
import type { Details } from './details.ts';
import { type Move, moveOf } from './step-codes.ts';

// A thing's record is sixteen words, which is one cache line. The first two are its id, as a double.
const X = 2;
const Y = 3;
const IDENTITY_HASH = 4;
const HASH = 5;
const ADD_LENGTH = 6;
/** The rest is its add from the flags on, as that goes on the wire. Of a longer add, only the flags are here. */
const ADD = 7;
const RECORD_WORDS = 16;
const SHORT_ADD_BYTES = 4 * (RECORD_WORDS - ADD);
/** Nearly every add fits in five words. Copying that many, whatever its length, spares a branch that cannot be predicted. */
const USUAL_ADD_BYTES = 20;

/** Each thing on the floor as viewers were last told of it. */
export class WireRecords {
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  private readonly doubles: Float64Array;
  private readonly view: DataView;
  private readonly longAdds = new Map<Entity, Uint8Array>();
  private readonly scratch = new ByteWriter();
  private readonly x: ReadonlyColumn;
  private readonly y: ReadonlyColumn;
  private readonly facing: ReadonlyColumn;

  constructor(
    private readonly world: CoreView,
    private readonly details: Details,
    columnLength: number,
  ) {
    this.words = reserve('i32', columnLength * RECORD_WORDS + OVERRUN_BYTES / 4);
    const { buffer, byteLength } = this.words;
    this.bytes = new Uint8Array(buffer, 0, byteLength);
    this.doubles = new Float64Array(buffer, 0, byteLength / 8);
    this.view = new DataView(buffer, 0, byteLength);
    ({ x: this.x, y: this.y, facing: this.facing } = world.components.Locate);
  }

  idOf(thing: Entity): number {
    return this.doubles[thing * (RECORD_WORDS / 2)];
  }

  hashOf(thing: Entity): number {
    return this.words[thing * RECORD_WORDS + HASH];
  }

  /** `left` and `top` are the view's first tile. */
  writeAdds(adds: IntList, left: number, top: number, writer: ByteWriter): void {
    writer.makeRoom(this.roomFor(adds));
    const { words } = this;
    const { view } = writer;
    const { items, length: count } = adds;
    let { at } = writer;
    for (let index = 0; index < count; index++) {
      const record = items[index] * RECORD_WORDS;
      const x = words[record + X] - left;
      const y = words[record + Y] - top;
      const length = words[record + ADD_LENGTH];
      if ((x | y) >= 0x80 || length > USUAL_ADD_BYTES) {
        writer.at = at;
        this.writeAnyAdd(items[index], x, y, writer);
        at = writer.at;
        continue;
      }
      view.setUint16(at, x | (y << 8), true);
      view.setInt32(at + 2, words[record + ADD], true);
      view.setInt32(at + 6, words[record + ADD + 1], true);
      view.setInt32(at + 10, words[record + ADD + 2], true);
      view.setInt32(at + 14, words[record + ADD + 3], true);
      view.setInt32(at + 18, words[record + ADD + 4], true);
      at += 2 + length;
    }
    writer.at = at;
  }

  /** Brings all but its place up to date. Returns whether viewers would see a difference. */
  restate(thing: Entity): boolean {
    const { words, scratch } = this;
    const { Thing, Creature } = this.world.components;
    const record = thing * RECORD_WORDS;
    const details = this.details.of(thing);
    // The far side of a door has no units, and is still one thing to see.
    const amount = Math.max(1, Thing.amount[thing]);

    scratch.bytes[0] =
      (this.bytes[4 * (record + ADD)] & FACING_BITS) |
      (Creature.has[thing] === 1 ? IS_CREATURE : 0) |
      (amount > 1 ? HAS_AMOUNT : 0) |
      (details.length > 0 ? HAS_DETAILS : 0);
    scratch.at = 1;
    scratch.varint(Thing.id[thing]);
    scratch.varint(Thing.archetype[thing]);
    if (amount > 1) scratch.varint(amount);
    if (details.length > 0) scratch.sized(details);
    if (this.hasAdd(thing, scratch)) return false;

    this.keepAdd(thing, scratch);
    this.doubles[record / 2] = Thing.id[thing];
    words[record + IDENTITY_HASH] = hashIdentity(
      Thing.id[thing],
      Thing.archetype[thing],
      amount,
      hashDetails(details),
    );
    return true;
  }

  /** Brings its place and its hash up to date, and returns how it got there. `steps` are as `Changes` keeps them. */
  reposition(thing: Entity, steps: number): Move {
    const { words } = this;
    const record = thing * RECORD_WORDS;
    const x = this.x[thing];
    const y = this.y[thing];
    // A store of format 1 may hold any byte there, and the other bits are flags.
    const facing = this.facing[thing] & FACING_BITS;
    const flags = words[record + ADD];
    const move = moveOf(steps, x - words[record + X], y - words[record + Y], flags & FACING_BITS, facing);

    words[record + X] = x;
    words[record + Y] = y;
    words[record + ADD] = (flags & ~FACING_BITS) | facing;
    words[record + HASH] = hashSighting(words[record + IDENTITY_HASH], x, y, facing);
    return move;
  }

  /** Whether it is in the same cell as before, given that it is in the same location. */
  hasKeptCell(thing: Entity): boolean {
    const record = thing * RECORD_WORDS;
    return ((this.x[thing] ^ this.words[record + X]) | (this.y[thing] ^ this.words[record + Y])) < CELL_SIDE;
  }

  forget(thing: Entity): void {
    if (this.words[thing * RECORD_WORDS + ADD_LENGTH] <= SHORT_ADD_BYTES) return;
    this.longAdds.delete(thing);
    this.words[thing * RECORD_WORDS + ADD_LENGTH] = 0;
  }

  /** This short loop also fetches all the records into the cache at once, where the copy would wait for each. */
  private roomFor({ items, length: count }: IntList): number {
    const { words } = this;
    let bytes = USUAL_ADD_BYTES + OVERRUN_BYTES + 2 * VARINT_BYTES * count;
    for (let index = 0; index < count; index++) bytes += words[items[index] * RECORD_WORDS + ADD_LENGTH];
    return bytes;
  }

  private writeAnyAdd(thing: Entity, x: number, y: number, writer: ByteWriter): void {
    const start = 4 * (thing * RECORD_WORDS + ADD);
    const length = this.words[thing * RECORD_WORDS + ADD_LENGTH];
    writer.varint(x);
    writer.varint(y);
    if (length <= SHORT_ADD_BYTES) {
      writer.copyFrom(this.view, start, length);
      return;
    }
    writer.bytes.set(this.longAdds.get(thing) as Uint8Array, writer.at);
    writer.bytes[writer.at] = this.bytes[start];
    writer.at += length;
  }

  private hasAdd(thing: Entity, { bytes, at: length }: ByteWriter): boolean {
    const flagsAt = 4 * (thing * RECORD_WORDS + ADD);
    if (this.words[thing * RECORD_WORDS + ADD_LENGTH] !== length || this.bytes[flagsAt] !== bytes[0])
      return false;
    const long = length > SHORT_ADD_BYTES ? this.longAdds.get(thing) : undefined;
    const kept = long ?? this.bytes;
    const start = long ? 0 : flagsAt;
    for (let byte = 1; byte < length; byte++) if (kept[start + byte] !== bytes[byte]) return false;
    return true;
  }

  private keepAdd(thing: Entity, { bytes, words, at: length }: ByteWriter): void {
    const record = thing * RECORD_WORDS;
    this.forget(thing);
    if (length > SHORT_ADD_BYTES) this.longAdds.set(thing, bytes.slice(0, length));
    this.words[record + ADD_LENGTH] = length;
    for (let word = 0; word < RECORD_WORDS - ADD; word++) this.words[record + ADD + word] = words[word];
  }
}
