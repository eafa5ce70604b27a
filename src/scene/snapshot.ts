import { type Entity, NONE, reserve } from '../ecs/columns.ts';
import { packValues } from '../protocol/values.ts';
import { CellLists } from '../space/cell-lists.ts';
import { type Cell, cellAt, NO_CELL } from '../space/cells.ts';
import { ALTERED, PLACED, REPACKED, STEPPED } from '../things/changes.ts';
import type { Happening } from '../things/events.ts';
import { isLocation, isOnFloor } from '../things/tree.ts';
import type { World } from '../things/world.ts';
import type { Details } from './details.ts';
import { FlatWriter, writeString } from './flat-writer.ts';
import { Notes } from './notes.ts';
import { AS_BEFORE, HASH, JUMPED, RECORD_WORDS, REDRAWN, RESTACKED, Sightings, STILL } from './sightings.ts';

/** The thing, doubled, plus 1 if it looks different; the row and column that it stepped from; its move. */
export const ARRIVAL_WIDTH = 4;
/** The thing; the row and column that it went to. */
export const DEPARTURE_WIDTH = 3;

/** In one tick. Onlookers are not told of any after that. */
export const MOST_EVENTS = 1 << 20;

const LONGEST_SENTENCE = 4000;
const NO_VALUES = new Uint8Array();

/** A public event, in wire form. */
export interface SceneEvent {
  readonly cell: Cell;
  readonly actor: Entity;
  readonly target: Entity;
  readonly kind: number;
  readonly values: Uint8Array;
  /** Where it is in the snapshot's `sentences`. */
  readonly sentence: number;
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
  // This tick's changes. The first three are of things that stayed in their cell, and moves are in wire form.
  readonly moves: Notes;
  readonly redraws: Notes;
  readonly restacks: Notes;
  readonly arrivals: Notes;
  readonly departures: Notes;
  /** Indexes into `events`. */
  readonly eventsByCell: Notes;
  readonly events: SceneEvent[] = [];
  readonly sentences = new FlatWriter();
  readonly speakers = new Set<string>();

  /** Counts snapshots. These say in which one a thing last changed cell, itself changed, or had its contents change. */
  serial = 0;
  readonly arrivedIn: Uint32Array;
  readonly alteredIn: Uint32Array;
  readonly repackedIn: Uint32Array;

  /** The same for each location, so that the many quiet rooms need no diff. */
  private readonly stirredIn: Uint32Array;
  private readonly allNotes: readonly Notes[];

  constructor(
    private readonly world: World,
    details: Details,
  ) {
    const { columnLength } = world.entities;
    this.sightings = new Sightings(world, details, columnLength);
    this.things = new CellLists(world.cells.count, columnLength);
    this.checksums = new Int32Array(world.cells.count);
    this.moves = new Notes(world.cells, columnLength, 1);
    this.redraws = new Notes(world.cells, columnLength, 1);
    this.restacks = new Notes(world.cells, columnLength, 1);
    this.arrivals = new Notes(world.cells, columnLength, ARRIVAL_WIDTH);
    this.departures = new Notes(world.cells, columnLength, DEPARTURE_WIDTH);
    this.eventsByCell = new Notes(world.cells, MOST_EVENTS, 1);
    this.allNotes = [
      this.moves,
      this.redraws,
      this.restacks,
      this.arrivals,
      this.departures,
      this.eventsByCell,
    ];
    this.stirredIn = new Uint32Array(world.cells.areas.length);
    this.arrivedIn = reserve('u32', columnLength);
    this.alteredIn = reserve('u32', columnLength);
    this.repackedIn = reserve('u32', columnLength);
  }

  /** Whether it, or anything inside it, changed in this tick. */
  hasNewsOf(thing: Entity): boolean {
    return this.alteredIn[thing] === this.serial || this.repackedIn[thing] === this.serial;
  }

  isQuietAround(cell: Cell): boolean {
    return this.stirredIn[this.world.cells.areaOf[cell]] !== this.serial;
  }

  readonly take = (): void => {
    const { changes, happenings } = this.world;
    this.forgetLastTick();
    for (let index = 0; index < changes.things.length; index++) {
      const thing = changes.things.items[index];
      this.noteThing(thing, changes.flags[thing]);
      if (changes.flags[thing] !== STEPPED && this.world.players.count > 0)
        this.stampHolders(thing, changes.flags[thing]);
    }
    happenings.length = Math.min(happenings.length, MOST_EVENTS);
    for (const happening of happenings) this.noteEvent(happening);
    for (const notes of this.allNotes) notes.sort(this.stirredIn, this.serial);
    changes.clear();
    happenings.length = 0;
  };

  private forgetLastTick(): void {
    for (const notes of this.allNotes) notes.clear();
    this.events.length = 0;
    this.sentences.clear();
    if (this.speakers.size > 0) this.speakers.clear();
    this.serial++;
  }

  private readonly noteThing = (thing: Entity, flags: number): void => {
    const { sightings, checksums } = this;
    const from = this.things.cellOf[thing];
    const to = this.publicCellOf(thing);
    if (from !== NO_CELL) checksums[from] -= sightings.records[thing * RECORD_WORDS + HASH];
    if (to === NO_CELL) {
      if (from !== NO_CELL) this.noteDeparture(thing, from, to);
      sightings.forget(thing);
      return;
    }

    const look = from === NO_CELL || (flags & ALTERED) !== 0 ? sightings.restate(thing) : AS_BEFORE;
    const moved = sightings.reposition(thing);
    const isStep = moved !== STILL && moved !== JUMPED && (flags & PLACED) === 0 && from !== NO_CELL;
    checksums[to] += sightings.records[thing * RECORD_WORDS + HASH];

    if (from !== to) {
      this.noteDeparture(thing, from, to);
      // One that jumped is a stranger to every viewer, and comes whole.
      this.noteArrival(thing, isStep ? from : NO_CELL, to, moved, look !== AS_BEFORE);
      return;
    }
    if (isStep) this.moves.add(to, moved);
    if (look === REDRAWN || (moved !== STILL && !isStep)) this.redraws.add(to, thing);
    else if (look === RESTACKED) this.restacks.add(to, thing);
  };

  private readonly noteDeparture = (thing: Entity, from: Cell, to: Cell): void => {
    const { rowOf, columnOf } = this.world.cells;
    this.things.put(thing, to);
    if (from !== NO_CELL) this.departures.add(from, thing).and(rowOf[to]).and(columnOf[to]);
  };

  private noteArrival(thing: Entity, from: Cell, to: Cell, move: number, isRedrawn: boolean): void {
    const { cells, players } = this.world;
    // Loading a world places a million things that there is nobody to tell of.
    if (players.count === 0) return;
    this.arrivedIn[thing] = this.serial;
    this.arrivals
      .add(to, 2 * thing + Number(isRedrawn))
      .and(cells.rowOf[from])
      .and(cells.columnOf[from])
      .and(move);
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
    this.eventsByCell.add(cell, this.events.length);
    this.events.push({
      cell,
      actor,
      target,
      kind,
      values: events[kind].fields.length === 0 ? NO_VALUES : packValues(events[kind], values),
      sentence: this.sentences.keep(sentence.slice(0, LONGEST_SENTENCE), writeString),
      speaker,
    });
  }
}
