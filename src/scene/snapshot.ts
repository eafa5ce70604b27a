import { type Entity, NONE, reserve } from '../ecs/columns.ts';
import { packValues } from '../protocol/values.ts';
import { CellLists } from '../space/cell-lists.ts';
import { type Cell, cellAt, NO_CELL } from '../space/cells.ts';
import { ALTERED, PLACED, REPACKED, STEPPED } from '../things/changes.ts';
import type { Happening } from '../things/events.ts';
import { isLocation, isOnFloor } from '../things/tree.ts';
import type { World } from '../things/world.ts';
import type { Details } from './details.ts';
import { Notes } from './notes.ts';
import { AS_BEFORE, HASH, JUMPED, RECORD_WORDS, REDRAWN, RESTACKED, Sightings, STILL } from './sightings.ts';

/** The kinds of note in `Snapshot.changes`, in the low bits of its first number. The thing is in the rest. */
export const ARRIVAL = 0;
export const DEPARTURE = 1;
export const REDRAW = 2;
export const RESTACK = 3;
export const EVENT = 4;
export const KIND_BITS = 3;

/** In `Snapshot.cameFrom`, for a thing that arrived from no cell. 0 there means that it did not arrive. */
export const FROM_NOWHERE = -1;

const LONGEST_SENTENCE = 4000;
const encoder = new TextEncoder();

/** A public event, in wire form. */
export interface SceneEvent {
  readonly cell: Cell;
  readonly actor: Entity;
  readonly target: Entity;
  readonly kind: number;
  readonly values: Uint8Array;
  readonly sentence: Uint8Array;
  /** For speech: a player's folded name, or empty for anyone else. */
  readonly speaker: string | undefined;
}

/**
 * The floor as every viewer is told of it, and how it changed in this tick, by cell.
 * Only `take` writes it, so it stands still however the floor changes afterwards.
 */
export class Snapshot {
  readonly sightings: Sightings;
  readonly things: CellLists;
  /** For each cell, the sum of its things' hashes. */
  readonly checksums: Int32Array;
  /** Moves within a cell, in wire form. */
  readonly moves: Notes;
  /** Everything else. The second number of a departure is the cell that it went to. */
  readonly changes: Notes;
  readonly events: SceneEvent[] = [];
  readonly speakers = new Set<string>();

  // For each thing that arrived in a cell in this tick:
  readonly cameFrom: Int32Array;
  /** Its move, or `STILL` if a viewer who knew it cannot simply move it. */
  readonly cameBy: Int32Array;
  readonly cameRedrawn: Uint8Array;

  /** Counts snapshots. These two say in which one a thing itself, or anything inside it, last changed. */
  serial = 0;
  readonly alteredIn: Uint32Array;
  readonly repackedIn: Uint32Array;

  constructor(
    private readonly world: World,
    details: Details,
  ) {
    const { columnLength } = world.entities;
    this.sightings = new Sightings(world, details, columnLength);
    this.things = new CellLists(world.cells.count, columnLength);
    this.checksums = new Int32Array(world.cells.count);
    this.moves = new Notes(world.cells.count);
    this.changes = new Notes(world.cells.count);
    this.cameFrom = reserve('i32', columnLength);
    this.cameBy = reserve('i32', columnLength);
    this.cameRedrawn = reserve('u8', columnLength);
    this.alteredIn = reserve('u32', columnLength);
    this.repackedIn = reserve('u32', columnLength);
  }

  take(): void {
    const { changes, happenings } = this.world;
    this.forgetLastTick();
    for (let index = 0; index < changes.things.length; index++) {
      const thing = changes.things.items[index];
      this.noteThing(thing, changes.flags[thing]);
      if (changes.flags[thing] !== STEPPED) this.stampHolders(thing, changes.flags[thing]);
    }
    for (const happening of happenings) this.noteEvent(happening);
    changes.clear();
    happenings.length = 0;
  }

  private forgetLastTick(): void {
    const { items, length } = this.changes.pool;
    for (let value = 2; value < length; value += 3) {
      if ((items[value] & ((1 << KIND_BITS) - 1)) === ARRIVAL) this.cameFrom[items[value] >> KIND_BITS] = 0;
    }
    this.moves.clear();
    this.changes.clear();
    this.events.length = 0;
    this.speakers.clear();
    this.serial++;
  }

  private noteThing(thing: Entity, flags: number): void {
    const { sightings, checksums } = this;
    const from = this.things.cellOf[thing];
    const to = this.publicCellOf(thing);
    if (from !== NO_CELL) checksums[from] -= sightings.records[thing * RECORD_WORDS + HASH];
    if (to === NO_CELL) {
      if (from !== NO_CELL) this.cross(thing, from, to);
      sightings.forget(thing);
      return;
    }

    const look = from === NO_CELL || (flags & ALTERED) !== 0 ? sightings.restate(thing) : AS_BEFORE;
    const moved = sightings.reposition(thing);
    const isStep = moved !== STILL && moved !== JUMPED && (flags & PLACED) === 0 && from !== NO_CELL;
    checksums[to] += sightings.records[thing * RECORD_WORDS + HASH];

    if (from !== to) {
      this.cross(thing, from, to);
      this.cameBy[thing] = isStep ? moved : STILL;
      this.cameRedrawn[thing] = Number(!isStep || look !== AS_BEFORE);
      return;
    }
    if (isStep) this.moves.add(to, moved, 0);
    if (look === REDRAWN || (moved !== STILL && !isStep)) this.note(to, REDRAW, thing);
    else if (look === RESTACKED) this.note(to, RESTACK, thing);
  }

  private cross(thing: Entity, from: Cell, to: Cell): void {
    this.things.put(thing, to);
    if (from !== NO_CELL) this.note(from, DEPARTURE, thing, to);
    if (to === NO_CELL) return;
    this.note(to, ARRIVAL, thing);
    this.cameFrom[thing] = from === NO_CELL ? FROM_NOWHERE : from;
  }

  private note(cell: Cell, kind: number, subject: number, other: Cell = NO_CELL): void {
    this.changes.add(cell, (subject << KIND_BITS) | kind, other);
  }

  private publicCellOf(thing: Entity): Cell {
    const { world } = this;
    const { Locate, Private } = world.components;
    if (!isOnFloor(world, thing) || Private.has[thing] === 1) return NO_CELL;
    return cellAt(world.locations[Locate.parent[thing]].area, Locate.x[thing], Locate.y[thing]);
  }

  /** Tells whoever carries a thing, looks into its container or dropped it in private, that it has changed. */
  private stampHolders(thing: Entity, flags: number): void {
    const { world, serial } = this;
    const { Locate, Private, Player } = world.components;
    const isRedrawn = (flags & ALTERED) !== 0 || ((flags & PLACED) !== 0 && Player.has[thing] === 0);
    if (isRedrawn) this.alteredIn[thing] = serial;
    if (Private.has[thing] === 1) this.repackedIn[world.entities.find(Private.owner[thing])] = serial;
    const isRepacked = (flags & REPACKED) !== 0;
    let holder = isRepacked ? thing : Locate.parent[thing];
    for (; holder !== NONE && !isLocation(world, holder); holder = Locate.parent[holder])
      this.repackedIn[holder] = serial;
  }

  private noteEvent({ cell, actor, target, name, values, sentence }: Happening): void {
    const { events } = this.world.content.schemas;
    const kind = events.findIndex((event) => event.name === name);
    const speaker = name === 'speech' ? (this.world.players.of(actor)?.key ?? '') : undefined;
    if (speaker) this.speakers.add(speaker);
    this.note(cell, EVENT, this.events.length);
    this.events.push({
      cell,
      actor,
      target,
      kind,
      values: packValues(events[kind], values),
      sentence: encoder.encode(sentence.slice(0, LONGEST_SENTENCE)),
      speaker,
    });
  }
}
