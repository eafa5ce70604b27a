import type { Key } from '../../content/archetype.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { Failure } from '../../problems/failure.ts';
import { uses } from '../../protocol/layouts.ts';
import { furnish } from '../../things/assemble.ts';
import { startUsing, type Use } from '../../things/body.ts';
import { managed } from '../../things/managed.ts';
import { mustMove } from '../../things/move.ts';
import type { Destination } from '../../things/move-checks.ts';
import { alignScript } from '../../things/scripts.ts';
import { pickStart } from '../../things/travel.ts';
import { archetypeOf, isLocation } from '../../things/tree.ts';
import { setValues } from '../../things/values.ts';
import type { World } from '../../things/world.ts';
import type { ImageTree } from '../state/image-tree.ts';
import type { Row } from '../state/world-state.ts';
import { locationKey, type Matching } from './match-placements.ts';
import { Report } from './report.ts';
import { Reviver } from './revive.ts';
import { type Bookings, book, type Upgrade } from './upgrade.ts';
import { reportNoLongerAThing } from './upgrade-character.ts';

/** Where a row's children go. */
interface Holder extends Destination {
  /** The thing that held them is gone, or holds nothing now, so they go where it was. */
  readonly isStandIn: boolean;
  readonly isPlayers: boolean;
}

/** Fills a world that has only its locations from an image, leaving out what the content has dropped. */
export class Loader {
  readonly bookings: Bookings = new Map();
  /** The placements whose things were left out. */
  readonly cleared = new Set<number>();
  readonly players: Entity[] = [];
  /** Those that could not stay where they were. */
  readonly displaced = new Set<Entity>();
  private readonly reviver: Reviver;
  private readonly movedPlacements: ReadonlySet<number>;
  /** By the image's archetype number: things can still be made from that record. */
  private readonly isRecordSound: boolean[] = [];
  private rowsSeen = 0;

  constructor(
    private readonly world: World,
    private readonly tree: ImageTree,
    private readonly upgrade: Upgrade,
    private readonly matching: Matching | undefined,
    private readonly report: Report,
  ) {
    this.reviver = new Reviver(world, tree, upgrade, report);
    this.movedPlacements = new Set(matching?.formerKeys.values());
  }

  load(): void {
    const { world, tree } = this;
    const kept = tree.locations.map((row) => world.entities.find(tree.idOf(row)));
    const rowOf = new Map(kept.map((entity, index) => [entity, tree.locations[index]]));
    for (const location of world.locationsByKey.values()) {
      const row = rowOf.get(location.entity);
      if (row === undefined) furnish(world, location);
      else this.reviver.location(row, location.entity);
      managed(world).Thing.placement[location.entity] = locationKey(location.archetype.key);
      alignScript(world, location.entity);
    }
    for (const [index, row] of tree.locations.entries()) {
      const spot = kept[index] === NONE ? pickStart(world) : { into: kept[index] };
      this.loadContents(row, { ...spot, isStandIn: kept[index] === NONE, isPlayers: false });
    }
    const nowhere = tree.rows.length - this.rowsSeen;
    if (nowhere > 0) throw new Failure(`The store is damaged: ${nowhere} things are nowhere.`);
  }

  private loadContents(holderRow: Row, holder: Holder): void {
    const { world, tree } = this;
    this.rowsSeen++;
    for (const row of tree.childrenOf(holderRow)) {
      const thing = this.loadThing(row, holder);
      const use = uses[tree.saved.Holding.use[row]];
      // What no longer fits is just carried.
      if (thing !== NONE && use !== 'none' && !holder.isStandIn) startUsing(world, thing, use as Use);
    }
  }

  private loadThing(row: Row, holder: Holder): Entity {
    const { world, tree, report } = this;
    const { Inventory, Vault, Player, Thing } = world.components;
    const spot = this.spotFor(row, holder);
    const isPlayers = holder.isPlayers || tree.saved.Player.has[row] === 1;
    if (this.matching && this.isDropped(row, holder.isStandIn, isPlayers)) {
      this.bookOut(row);
      this.cleared.add(tree.saved.Thing.placement[row]);
      report.note(`${tree.keyOf(row)} leaves the world.`);
      this.loadContents(row, { ...spot, isStandIn: true, isPlayers });
      return NONE;
    }

    const upgraded = this.reviver.upgraded(
      row,
      this.matching !== undefined && !isPlayers && this.isStock(row),
    );
    const thing = this.reviver.thing(row, upgraded);
    const record = archetypeOf(world, thing);
    if (upgraded) {
      this.bookOut(row);
      book(this.bookings, record.key, Thing.amount[thing]);
    }
    if (record.location) reportNoLongerAThing(record, report);
    if (Vault.has[thing] === 1) setValues(world, thing, Inventory);
    if (Player.has[thing] === 1) this.players.push(thing);
    if (holder.isStandIn) this.displaced.add(thing);

    // Among other siblings its old order would mean nothing, and would be slow to find a place for.
    const order = holder.isStandIn ? undefined : tree.saved.Locate.order[row];
    const outOfPlay = tree.saved.Locate.outOfPlay[row] === 1;
    mustMove(world, thing, { into: spot.into, x: spot.x, y: spot.y, order, outOfPlay });
    if (upgraded || holder.isStandIn) alignScript(world, thing);
    const isStandIn = Inventory.has[thing] === 0;
    this.loadContents(
      row,
      isStandIn
        ? { into: spot.into, x: spot.x, y: spot.y, isStandIn, isPlayers }
        : { into: thing, isStandIn, isPlayers },
    );
    return thing;
  }

  private bookOut(row: Row): void {
    book(this.bookings, this.tree.keyOf(row), -this.tree.saved.Thing.amount[row]);
  }

  /** A map may have shrunk. */
  private spotFor(row: Row, holder: Holder): Destination {
    const { world, tree } = this;
    if (holder.isStandIn || !isLocation(world, holder.into)) return holder;
    const { width, height } = world.locations[holder.into].grid;
    const x = Math.min(tree.saved.Locate.x[row], width - 1);
    return { into: holder.into, x, y: Math.min(tree.saved.Locate.y[row], height - 1) };
  }

  private isInOrigin(row: Row): boolean {
    return this.tree.saved.Locate.origin[row] === this.tree.idOf(this.tree.parentOf(row));
  }

  /** A zone put it where it is. */
  private isStock(row: Row): boolean {
    return this.tree.saved.Thing.placement[row] !== 0 && this.isInOrigin(row);
  }

  private isDropped(row: Row, isHomeless: boolean, isPlayers: boolean): boolean {
    const { tree, matching } = this;
    const placement = tree.saved.Thing.placement[row];
    const isAway = tree.saved.Locate.outOfPlay[row] === 1;
    if (isAway && isHomeless && !this.movedPlacements.has(placement)) return true;
    if (isPlayers) return false;

    // One that would never have gone back, and that someone has carried elsewhere, is theirs.
    const isZones = this.isInOrigin(row) || tree.saved.Reset.has[row] === 1;
    if (matching?.removed.has(placement) && (isZones || this.upgrade.records.asSaved(tree.keyOf(row))?.isNpc))
      return true;
    const archetype = tree.saved.Thing.archetype[row];
    this.isRecordSound[archetype] ??= !this.isNoThing(this.upgrade.records.keyFor(tree.keyOf(row)));
    return !this.isRecordSound[archetype] && this.isNoThing(this.presentKey(row));
  }

  private isNoThing(key: Key): boolean {
    return this.upgrade.records.isRemoved(key) || this.world.locationsByKey.has(key);
  }

  /** A migration may rescue a thing whose record has gone. */
  private presentKey(row: Row): Key {
    const { records } = this.upgrade;
    const key = records.keyFor(this.tree.keyOf(row));
    if (!records.isRemoved(key)) return key;
    return String(this.reviver.upgraded(row, false, new Report())?.Thing.archetype ?? key);
  }
}
