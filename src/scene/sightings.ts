import { type Entity, reserve } from '../ecs/columns.ts';
import { hashDetails, hashIdentity, hashSighting } from '../protocol/checksum.ts';
import type { WorldView } from '../things/world.ts';
import { type Details, NO_DETAILS } from './details.ts';

// A thing's record is eight words. The first six are its `Add` struct, exactly as it goes on the wire.
const ID_LOW = 0;
const ID_HIGH = 1;
const HANDLE_AND_FACING = 2;
const ARCHETYPE = 3;
export const AMOUNT = 4;
const TILE = 5;
const IDENTITY_HASH = 6;
export const HASH = 7;
export const ADD_WORDS = 6;
export const RECORD_WORDS = 8;

/** What `restate` found. */
export const AS_BEFORE = 0;
export const RESTACKED = 1;
export const REDRAWN = 2;

/** From `reposition`, in place of a move: it has not moved, or has gone further than a move can say. */
export const STILL = 0;
export const JUMPED = 1;

function areEqual(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** Each thing on the floor as viewers were last told of it. Its handle on the wire is its entity id. */
export class Sightings {
  readonly records: Int32Array;
  /** Lets the encoder pass over the many things that have no details, with no look-up. */
  readonly detailsLength: Uint16Array;
  private readonly details = new Map<Entity, Uint8Array>();

  constructor(
    private readonly world: WorldView,
    private readonly packer: Details,
    columnLength: number,
  ) {
    this.records = reserve('i32', columnLength * RECORD_WORDS);
    this.detailsLength = reserve('u16', columnLength);
  }

  detailsOf(thing: Entity): Uint8Array {
    return this.details.get(thing) ?? NO_DETAILS;
  }

  /** Brings all but its place up to date. */
  restate(thing: Entity): number {
    const { records } = this;
    const { id, archetype, amount } = this.world.components.Thing;
    const at = thing * RECORD_WORDS;
    const details = this.packer.of(thing);
    // The far side of a door has no units, and is still one thing to see.
    const units = Math.max(1, amount[thing]);
    const isRedrawn =
      records[at + ARCHETYPE] !== archetype[thing] || !areEqual(details, this.detailsOf(thing));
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
  reposition(thing: Entity): number {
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
  }

  forget(thing: Entity): void {
    this.keepDetails(thing, NO_DETAILS);
  }

  private keepDetails(thing: Entity, details: Uint8Array): void {
    if (details.length > 0) this.details.set(thing, details);
    else if (this.detailsLength[thing] > 0) this.details.delete(thing);
    if (this.detailsLength[thing] !== details.length) this.detailsLength[thing] = details.length;
  }
}
