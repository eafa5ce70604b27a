import { type Entity, NONE, reserve } from '../../ecs/columns.ts';
import { CellLists } from '../../space/cell-lists.ts';
import { type Cell, cellAt, NO_CELL } from '../../space/cells.ts';
import { ALTERED, PLACED, REPACKED, STEPPED } from '../../world/changes.ts';
import { isLocation, isOnFloor } from '../../world/containment/tree.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Details } from './details.ts';
import { TickDelta } from './tick-delta.ts';
import { AS_BEFORE, JUMPED, REDRAWN, RESTACKED, STILL, WireRecords } from './wire-records.ts';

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

  /** Counts snapshots. These say in which one a thing last changed, or had its contents change. */
  serial = 0;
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
    this.delta = new TickDelta(world);
    this.alteredIn = reserve('u32', columnLength);
    this.repackedIn = reserve('u32', columnLength);
  }

  /** Whether it, or anything inside it, changed in this tick. */
  hasNewsOf(thing: Entity): boolean {
    return this.alteredIn[thing] === this.serial || this.repackedIn[thing] === this.serial;
  }

  readonly take = (): void => {
    const { changes, publicEvents, players } = this.world;
    this.serial++;
    this.delta.begin();
    for (let index = 0; index < changes.things.length; index++) {
      const thing = changes.things.items[index];
      const flags = changes.flags[thing];
      if (flags === STEPPED && this.things.cellOf[thing] !== NO_CELL) {
        this.followStep(thing);
        continue;
      }
      this.follow(thing, flags);
      if (players.count > 0) this.stampHolders(thing, flags);
    }
    this.delta.finish(publicEvents);
    changes.clear();
    publicEvents.length = 0;
  };

  /** What `follow` comes to for most things: one that was in sight, and has only walked. */
  private readonly followStep = (thing: Entity): void => {
    const { records, checksums, delta } = this;
    const from = this.things.cellOf[thing];
    const to = this.cellUnder(thing);
    checksums[from] -= records.hashOf(thing);
    const move = records.reposition(thing);
    checksums[to] += records.hashOf(thing);
    if (move === JUMPED) delta.noteJump(thing, from, to);
    else if (move !== STILL) delta.noteStep(move, from);
    if (from === to) return;
    this.things.put(thing, to);
    if (move !== JUMPED) delta.noteCrossing(thing, from, to);
  };

  private follow(thing: Entity, flags: number): void {
    const { world, records, checksums, delta } = this;
    const from = this.things.cellOf[thing];
    const isPublic = isOnFloor(world, thing) && world.components.Private.has[thing] === 0;
    const to = isPublic ? this.cellUnder(thing) : NO_CELL;
    this.things.put(thing, to);
    if (from !== NO_CELL) checksums[from] -= records.hashOf(thing);
    if (to === NO_CELL) {
      delta.noteJump(thing, from, to);
      records.forget(thing);
      return;
    }

    const look = from === NO_CELL || (flags & ALTERED) !== 0 ? records.restate(thing) : AS_BEFORE;
    const move = records.reposition(thing);
    checksums[to] += records.hashOf(thing);
    const wasPutThere = (flags & PLACED) !== 0 && (move !== STILL || from !== to);
    if (from === NO_CELL || move === JUMPED || wasPutThere) {
      delta.noteJump(thing, from, to);
      return;
    }
    if (move !== STILL) delta.noteStep(move, from);
    if (look === REDRAWN || (look === RESTACKED && from !== to)) delta.noteRedraw(thing, to);
    else if (look === RESTACKED) delta.noteRestack(thing, to);
    else if (from !== to) delta.noteCrossing(thing, from, to);
  }

  private cellUnder(thing: Entity): Cell {
    const { locations, components } = this.world;
    const { parent, x, y } = components.Locate;
    return cellAt(locations[parent[thing]].area, x[thing], y[thing]);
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
}
