import { type Entity, NONE, reserve } from '../../ecs/columns.ts';
import { CellLists } from '../../space/cell-lists.ts';
import { type Cell, cellAt, NO_CELL } from '../../space/cells.ts';
import { ALTERED, PLACED, REPACKED, STEPPED } from '../../world/changes.ts';
import { isLocation, isOnFloor } from '../../world/containment/tree.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Details } from './details.ts';
import { JUMPED, STILL } from './step-codes.ts';
import { NO_JUMP, TickDelta } from './tick-delta.ts';
import { WireRecords } from './wire-records.ts';

/**
 * The floor as every viewer is told of it, and how it changed in this tick.
 * Only `take` writes it, so it stands still however the floor changes afterwards.
 */
export class Snapshot {
  readonly records: WireRecords;
  readonly things: CellLists;
  /** For each cell, the sum of its things' hashes. */
  readonly checksums: Int32Array;
  readonly delta: TickDelta;

  /** Counts snapshots. */
  serial = 0;
  /** By thing: the last snapshot in which it changed, and the last in which its contents did. */
  readonly alteredIn: Uint32Array;
  readonly repackedIn: Uint32Array;

  constructor(
    private readonly world: CoreWorld,
    details: Details,
  ) {
    const { columnLength } = world.entities;
    this.records = new WireRecords(world, details, columnLength);
    this.things = new CellLists(world.cells.count, columnLength);
    this.checksums = reserve('i32', world.cells.count);
    this.delta = new TickDelta(world, this.records, (thing) => this.knownIdOf(thing));
    this.alteredIn = reserve('u32', columnLength);
    this.repackedIn = reserve('u32', columnLength);
  }

  /** Whether it, or anything inside it, changed in this tick. */
  hasNewsOf(thing: Entity): boolean {
    return this.alteredIn[thing] === this.serial || this.repackedIn[thing] === this.serial;
  }

  take(): void {
    const { changes, publicEvents } = this.world;
    this.serial++;
    this.delta.begin();
    this.followChanges();
    this.delta.finish(publicEvents);
    changes.clear();
    publicEvents.length = 0;
  }

  private followChanges(): void {
    const { things, flags, steps } = this.world.changes;
    const { items, length } = things;
    const known = this.delta.steps;
    for (let index = 0; index < length; index++) {
      const thing = items[index];
      if (flags[thing] !== STEPPED || !known.has(thing)) this.follow(thing, flags[thing]);
      else if (this.records.hasKeptCell(thing)) this.followWithinCell(thing, steps[thing]);
      else this.followMove(thing, false, false);
    }
  }

  /** What `followMove` comes to for most things: a creature that has only walked, and not out of its cell. */
  private followWithinCell(creature: Entity, steps: number): void {
    const { records, delta } = this;
    const cell = this.things.cellOf[creature];
    const hash = records.hashOf(creature);
    const move = records.reposition(creature, steps);
    this.checksums[cell] += records.hashOf(creature) - hash;
    if (move === JUMPED) delta.noteJump(creature, records.idOf(creature), cell, cell);
    else if (move !== STILL) delta.noteMove(creature, cell, move);
  }

  private follow(thing: Entity, flags: number): void {
    const { world, records, delta } = this;
    const { Thing, Private, Creature } = world.components;
    const isPublic = isOnFloor(world, thing) && Private.has[thing] === 0;
    // Between two snapshots, an entity may have been destroyed and have become another thing.
    const isKnown = this.things.cellOf[thing] !== NO_CELL;
    if (isKnown && (!isPublic || records.idOf(thing) !== Thing.id[thing])) this.remove(thing);
    if (isPublic) {
      const mayDiffer = this.things.cellOf[thing] === NO_CELL || (flags & ALTERED) !== 0;
      this.followMove(thing, (flags & PLACED) !== 0, mayDiffer && records.restate(thing));
    }
    delta.steps.put(thing, Creature.has[thing] === 1 ? this.things.cellOf[thing] : NO_CELL);
    if (world.players.count > 0) this.stampHolders(thing, flags);
  }

  private remove(thing: Entity): void {
    const { records, things } = this;
    this.checksums[things.cellOf[thing]] -= records.hashOf(thing);
    this.delta.noteJump(thing, records.idOf(thing), things.cellOf[thing], NO_CELL);
    things.put(thing, NO_CELL);
    records.forget(thing);
  }

  /** For a thing that is on the public floor now. */
  private followMove(thing: Entity, isPlaced: boolean, isAltered: boolean): void {
    const { records, checksums, delta } = this;
    const from = this.things.cellOf[thing];
    const to = this.cellUnder(thing);
    checksums[from] -= records.hashOf(thing);
    const move = records.reposition(thing, this.world.changes.steps[thing]);
    checksums[to] += records.hashOf(thing);
    if (from !== to) {
      this.things.put(thing, to);
      if (delta.steps.has(thing)) delta.steps.put(thing, to);
    }

    const isJump = move === STILL ? from !== to : move === JUMPED || isPlaced || !delta.steps.has(thing);
    if (isJump || from === NO_CELL) {
      delta.noteJump(thing, records.idOf(thing), from, to);
      return;
    }
    if (move !== STILL) delta.noteMove(thing, from, move);
    if (isAltered) delta.noteAdd(thing, to, NO_CELL);
    else if (from !== to) delta.noteAdd(thing, to, from);
  }

  /** The id of a thing that is on the public floor, or was until this tick. For any other it is 0. */
  private knownIdOf(thing: Entity): number {
    if (this.things.cellOf[thing] !== NO_CELL) return this.records.idOf(thing);
    const jump = this.delta.jumpOf(thing);
    return jump === NO_JUMP ? 0 : this.delta.jumpIds[jump];
  }

  private cellUnder(thing: Entity): Cell {
    const { locations, components } = this.world;
    const { parent, x, y } = components.Locate;
    return cellAt(locations[parent[thing]].area, x[thing], y[thing]);
  }

  /** Marks the thing and its holders as changed, for players who carry it, look into its container or dropped it in private. */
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
}
