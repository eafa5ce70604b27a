import { type Entity, reserve } from '../../ecs/columns.ts';
import { packValues } from '../../protocol/values.ts';
import { type Cell, NO_CELL } from '../../space/cells.ts';
import type { PublicEvent } from '../../world/events/events.ts';
import type { CoreWorld } from '../../world/world.ts';
import { FlatWriter, writeString } from '../encode/flat-writer.ts';
import { Moves } from './moves.ts';
import { WindowNotes } from './window-notes.ts';

/** In one tick. Onlookers are not told of any after that. */
export const MOST_EVENTS = 1 << 20;

const LONGEST_SENTENCE = 4000;
const NO_VALUES = new Uint8Array();

/** A public event, in wire form. */
interface SceneEvent {
  readonly cell: Cell;
  readonly actor: Entity;
  readonly target: Entity;
  readonly kind: number;
  readonly values: Uint8Array;
  /** Where it is in the delta's `sentences`. */
  readonly sentence: number;
  /** For speech: a player's folded name, or empty for anyone else. */
  readonly speaker: string | undefined;
}

/** One tick's public news, as it is told to a viewer who stays in its cell. */
export class TickDelta {
  readonly moves: Moves;
  readonly removes: WindowNotes;
  readonly restacks: WindowNotes;
  readonly adds: WindowNotes;
  /** Indexes into `events`. */
  readonly eventsInView: WindowNotes;
  /** The latest first. */
  readonly events: SceneEvent[] = [];
  hasEventValues = false;
  readonly sentences = new FlatWriter();
  readonly speakers = new Set<string>();

  private readonly eventKinds: ReadonlyMap<string, number>;
  /** Counts bulletins. */
  private serial = 0;
  /** By location: the last delta that had news of it, so that the many quiet rooms need no diff. */
  private readonly stirredIn: Uint32Array;
  /** By thing: the last delta in which it jumped. */
  private readonly jumpedIn: Uint32Array;

  constructor(private readonly world: CoreWorld) {
    this.moves = new Moves(world.cells, world.entities.columnLength);
    this.removes = new WindowNotes(world.cells);
    this.restacks = new WindowNotes(world.cells);
    this.adds = new WindowNotes(world.cells);
    this.eventsInView = new WindowNotes(world.cells);
    this.eventKinds = new Map(world.content.schemas.events.map(({ name }, kind) => [name, kind]));
    this.stirredIn = reserve('u32', world.cells.count);
    this.jumpedIn = reserve('u32', world.entities.columnLength);
  }

  /** An event's index among the layouts. */
  kindOf(name: string): number {
    return this.eventKinds.get(name) as number;
  }

  hasJumped(thing: Entity): boolean {
    return this.jumpedIn[thing] === this.serial;
  }

  isQuietAround(cell: Cell): boolean {
    return this.stirredIn[this.world.cells.areaOf[cell]] !== this.serial;
  }

  begin(): void {
    this.moves.clear();
    for (const notes of [this.removes, this.restacks, this.adds, this.eventsInView]) notes.clear();
    this.events.length = 0;
    this.hasEventValues = false;
    this.sentences.clear();
    if (this.speakers.size > 0) this.speakers.clear();
    this.serial++;
  }

  /** A step out of a window needs no remove: a client forgets what is outside its view. */
  noteStep(move: number, from: Cell): void {
    this.moves.add(from, move);
    this.stirredIn[this.world.cells.areaOf[from]] = this.serial;
  }

  /** It comes whole to those who see its new cell and not its old. */
  noteCrossing(thing: Entity, from: Cell, to: Cell): void {
    this.file(this.adds, thing, to, from);
  }

  noteRedraw(thing: Entity, cell: Cell): void {
    this.file(this.adds, thing, cell, NO_CELL);
  }

  noteRestack(thing: Entity, cell: Cell): void {
    this.file(this.restacks, thing, cell, NO_CELL);
  }

  /** It comes whole to those who see where it is, and is taken from the rest. Either cell may be no cell. */
  noteJump(thing: Entity, from: Cell, to: Cell): void {
    this.jumpedIn[thing] = this.serial;
    const isAdded = this.file(this.adds, thing, to, NO_CELL);
    this.file(this.removes, thing, from, isAdded ? to : NO_CELL);
  }

  finish(publicEvents: readonly PublicEvent[]): void {
    this.moves.sort();
    // Backwards, as a window gives its notes the latest first.
    for (let index = Math.min(publicEvents.length, MOST_EVENTS) - 1; index >= 0; index--)
      this.noteEvent(publicEvents[index]);
  }

  private noteEvent({ cell, actor, target, name, values, sentence }: PublicEvent): void {
    if (!this.file(this.eventsInView, this.events.length, cell, NO_CELL)) return;
    const { events } = this.world.content.schemas;
    const kind = this.kindOf(name);
    const hasValues = events[kind].fields.length > 0;
    const speaker = name === 'speech' ? (this.world.players.of(actor)?.key ?? '') : undefined;
    if (speaker) this.speakers.add(speaker);
    this.hasEventValues ||= hasValues;
    this.events.push({
      cell,
      actor,
      target,
      kind,
      values: hasValues ? packValues(events[kind], values) : NO_VALUES,
      sentence: this.sentences.keep(sentence.slice(0, LONGEST_SENTENCE), writeString),
      speaker,
    });
  }

  /** Returns false if there is nobody to tell: where no player looks, or of a world that has only just been loaded. */
  private file(notes: WindowNotes, value: number, cell: Cell, unless: Cell): boolean {
    const { watch, cells } = this.world;
    if (this.serial === 1 || !watch.isWatched(cell)) return false;
    notes.add(value, cell, unless);
    this.stirredIn[cells.areaOf[cell]] = this.serial;
    return true;
  }
}
