import type { Key } from '../../content/archetype.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import type { NamedValues } from '../../ecs/schema.ts';
import { Failure } from '../../problems/failure.ts';
import { uses } from '../../protocol/layouts.ts';
import { ALTERED } from '../../world/changes.ts';
import { furnish, locationKey } from '../../world/containment/assemble.ts';
import { startUsing, type Use } from '../../world/containment/body.ts';
import { mustMove } from '../../world/containment/move.ts';
import type { Destination } from '../../world/containment/move-checks.ts';
import { archetypeOf, isLocation } from '../../world/containment/tree.ts';
import { isTemplate } from '../../world/instances/instances.ts';
import { setTile, terrainIn } from '../../world/locations/tiles.ts';
import { pickStart } from '../../world/locations/travel.ts';
import { managed } from '../../world/managed.ts';
import { createBareRow } from '../../world/tables/rows.ts';
import { setValues } from '../../world/values/values.ts';
import type { CoreLocation, CoreWorld } from '../../world/world.ts';
import type { ImageTree } from '../image/image-tree.ts';
import { isWorldEntityId, type Row } from '../image/world-state.ts';
import { type Owner, ownerOf } from './belongings.ts';
import type { Matching } from './match-placements.ts';
import { Report } from './report.ts';
import { Reviver } from './revive.ts';
import { indexRow } from './tables.ts';
import { type Bookings, book, type Upgrade } from './upgrade.ts';
import { reportNoLongerAThing } from './upgrade-character.ts';

/** Where a row's children go. */
interface Holder extends Destination {
  /** The thing that held them is gone, or holds nothing now, so they go where it was. */
  readonly isStandIn: boolean;
  readonly owner: Owner;
}

/** What an operator can insist on. */
export interface Forcing {
  /** Allows a change that has costs, and removes what players left lying of the records that it removes. */
  readonly force?: boolean;
  /** Removes what players left lying of the records that earlier changes removed. */
  readonly clearsRetired?: boolean;
}

/** Fills a world that has only its locations from an image, leaving out what the content has dropped. */
export class Loader {
  readonly bookings: Bookings = new Map();
  /** The placements whose things were left out. */
  readonly cleared = new Set<number>();
  readonly players: Entity[] = [];
  /** Those that could not stay where they were. */
  readonly displaced = new Set<Entity>();
  /** The players, and what they left lying. It is filled only if the content may have changed. */
  readonly belongings = new Set<Entity>();
  private readonly reviver: Reviver;
  /** By the image's archetype number: things can still be made from that record. */
  private readonly isRecordSound: boolean[] = [];
  private rowsSeen = 0;

  constructor(
    private readonly world: CoreWorld,
    private readonly tree: ImageTree,
    private readonly upgrade: Upgrade,
    private readonly matching: Matching | undefined,
    private readonly report: Report,
    private readonly forcing: Forcing,
  ) {
    this.reviver = new Reviver(world, tree, upgrade, report);
  }

  /** `locations` are those that the image is to fill: all of a world's, or one instance's. */
  load(locations: readonly CoreLocation[]): void {
    const { world, tree } = this;
    const kept = tree.locations.map((row) => world.entities.find(tree.idOf(row)));
    const rowOf = new Map(kept.map((entity, index) => [entity, tree.locations[index]]));
    for (const location of locations) {
      const row = rowOf.get(location.entity);
      if (row === undefined) furnish(world, location);
      else this.reviver.location(row, location.entity);
      managed(world).Thing.placement.set(
        location.entity,
        locationKey(location.archetype.key, location.instance?.id),
      );
      world.changes.mark(location.entity, ALTERED);
    }
    for (const [index, row] of tree.locations.entries()) {
      const isStandIn = kept[index] === NONE || isTemplate(world.locations[kept[index]]);
      const spot = isStandIn ? this.standInFor(row) : { into: kept[index] };
      this.loadContents(row, { ...spot, isStandIn, owner: 'zone' });
    }
    for (const row of tree.placeless) this.loadPlaceless(row);
    const nowhere = tree.rows.length - this.rowsSeen;
    if (nowhere > 0) throw new Failure(`The store is damaged: ${nowhere} things are nowhere.`);
  }

  /** Where the contents of a location go, if it is gone or its zone has gained `Instance`. */
  private standInFor(row: Row): Destination {
    const { world, tree } = this;
    // An empty one must not use up a throw of the dice at every start.
    if (tree.childrenOf(row).length === 0) return { into: NONE };
    return world.instances.byId.get(tree.instanceOf(row))?.entrance ?? pickStart(world);
  }

  private loadTile(row: Row, { into, isStandIn }: Holder, values: NamedValues): void {
    const { world, tree } = this;
    const location = isStandIn ? undefined : world.locations[into];
    const saved = { terrain: String(values.terrain), blocked: values.blocked === true };
    const [x, y] = [tree.saved.Locate.x[row], tree.saved.Locate.y[row]];
    this.rowsSeen++;
    if (location?.map && x < location.width && y < location.height && terrainIn(location.map, saved))
      setTile(world, location, x, y, saved, tree.idOf(row));
    else this.report.note(`a changed tile of ${tree.keyOf(row)} is lost, with its place or its terrain.`);
  }

  /** What a row holds is kept as what a player carries is, whatever becomes of its record. */
  private loadPlaceless(row: Row): void {
    const { world, tree } = this;
    const entity = isWorldEntityId(tree.idOf(row)) ? world.entity : createBareRow(world, tree.idOf(row));
    this.reviver.location(row, entity);
    this.loadContents(row, { into: entity, isStandIn: false, owner: 'carried' });
    if (entity !== world.entity) indexRow(world, entity, this.report);
  }

  private loadContents(holderRow: Row, holder: Holder): void {
    const { world, tree } = this;
    this.rowsSeen++;
    for (const row of tree.childrenOf(holderRow)) {
      const tile = tree.saved.Locate.outOfPlay[row] === 1 && tree.managedValues('ChangedTile', row);
      if (tile) {
        this.loadTile(row, holder, tile);
        continue;
      }
      const thing = this.loadThing(row, holder);
      const use = uses[tree.saved.Holding.use[row]];
      if (thing === NONE || use === 'none' || holder.isStandIn) continue;
      // What no longer fits is just carried.
      const refusal = startUsing(world, thing, use as Use);
      if (refusal && this.matching && holder.owner === 'carried')
        this.report.cost(`${tree.keyOf(row)} can no longer be ${use} by its player.`);
    }
  }

  private loadThing(row: Row, holder: Holder): Entity {
    const { world, tree, report } = this;
    const { Inventory, Vault, Player, Thing } = world.components;
    const spot = this.spotFor(row, holder);
    const owner = this.matching ? ownerOf(tree, this.upgrade.records, row, holder.owner) : 'zone';
    if (this.matching && this.isDropped(row, holder.isStandIn, owner)) {
      this.bookOut(row);
      this.cleared.add(tree.saved.Thing.placement[row]);
      report.note(`${tree.keyOf(row)} leaves the world.`);
      this.loadContents(row, { ...spot, isStandIn: true, owner });
      return NONE;
    }

    const isStock = this.matching !== undefined && owner === 'zone' && this.isStock(row);
    const upgraded = this.reviver.upgraded(row, isStock);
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
    if (owner !== 'zone') this.noteBelonging(row, thing, holder, spot);

    // Among other siblings its old order would mean nothing, and would be slow to find a place for.
    const order = holder.isStandIn ? undefined : tree.saved.Locate.order[row];
    const outOfPlay = tree.saved.Locate.outOfPlay[row] === 1;
    mustMove(world, thing, { into: spot.into, x: spot.x, y: spot.y, order, outOfPlay });

    const isStandIn = Inventory.has[thing] === 0;
    this.loadContents(
      row,
      isStandIn
        ? { into: spot.into, x: spot.x, y: spot.y, isStandIn, owner }
        : { into: thing, isStandIn, owner },
    );
    return thing;
  }

  private noteBelonging(row: Row, thing: Entity, holder: Holder, { x = 0, y = 0 }: Destination): void {
    const { tree, report } = this;
    const { Locate, Player } = tree.saved;
    if (holder.owner !== 'carried') this.belongings.add(thing);
    if (Player.has[row] === 1)
      this.upgrade.vaults.reportOnline(() => tree.treeOf(row).map((each) => tree.read(each)), report);
    else if (holder.owner !== 'carried' && this.isRemovedRecord(row))
      report.note(`${tree.keyOf(row)} has lost its record, but stays where it was left. Forcing removes it.`);
    if (!holder.isStandIn && x === Locate.x[row] && y === Locate.y[row]) return;

    const what = Player.has[row] === 1 ? 'a player' : `${tree.keyOf(row)}, which is a player's,`;
    const from = tree.keyOf(tree.parentOf(row));
    report.cost(
      holder.isStandIn
        ? `${what} moves out of ${from}, which is gone or holds nothing now.`
        : `${what} moves off a tile that ${from} no longer has.`,
    );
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

  /** A zone put it where it is. */
  private isStock(row: Row): boolean {
    const { tree } = this;
    const { Thing, Locate } = tree.saved;
    return Thing.placement[row] !== 0 && Locate.origin[row] === tree.idOf(tree.parentOf(row));
  }

  private isDropped(row: Row, isHomeless: boolean, owner: Owner): boolean {
    const { tree, matching } = this;
    const placement = tree.saved.Thing.placement[row];
    const isAway = tree.saved.Locate.outOfPlay[row] === 1;
    if (isAway && isHomeless && !matching?.moved.has(placement)) return true;
    if (owner === 'carried') return false;
    if (this.forcing.clearsRetired && this.upgrade.records.retired(tree.keyOf(row))) return true;
    if (owner === 'left') return this.forcing.force === true && this.isRemovedRecord(row);
    return matching?.removed.has(placement) || this.isRemovedRecord(row);
  }

  private isRemovedRecord(row: Row): boolean {
    const { tree } = this;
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
