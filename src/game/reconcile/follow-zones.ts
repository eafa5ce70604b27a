import type { Archetype, Placement } from '../../content/archetype.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { columnOf } from '../../ecs/component.ts';
import { KeyIndex } from '../../ecs/key-index.ts';
import { place, placementKey } from '../../world/containment/assemble.ts';
import { equipAsRecorded } from '../../world/containment/body.ts';
import { destroy, setOrigin } from '../../world/containment/create.ts';
import { move, mustMove } from '../../world/containment/move.ts';
import {
  archetypeOf,
  carrierOf,
  childrenOf,
  exists,
  isAtOrigin,
  isLocation,
  isOnFloor,
  locationOf,
  treeOf,
} from '../../world/containment/tree.ts';
import { isUnitless } from '../../world/containment/unitless.ts';
import { allLocations, isTemplate } from '../../world/instances/instances.ts';
import { pickStart } from '../../world/locations/travel.ts';
import { managed } from '../../world/managed.ts';
import { callMethod } from '../../world/methods/call-method.ts';
import { resetNow } from '../../world/resets/reset.ts';
import { isInRow } from '../../world/tables/placeless.ts';
import type { CoreLocation, CoreWorld } from '../../world/world.ts';
import { followChanges, followChangesOf } from '../notice-changes.ts';
import type { Loader } from './load-things.ts';
import type { Matching } from './match-placements.ts';
import type { Report } from './report.ts';

/** Makes a loaded world follow changed zones: what is new is placed, and what has moved goes to its new home. */
export class ZoneFollower {
  /** By the keys that things were saved with. */
  private byPlacement: (key: number) => Entity = () => NONE;

  constructor(
    private readonly world: CoreWorld,
    private readonly matching: Matching,
    private readonly loader: Pick<Loader, 'cleared' | 'displaced' | 'belongings'>,
    private readonly report: Report,
    /** The running world, in a reload. */
    private readonly old?: CoreWorld,
  ) {}

  follow(): void {
    const { world } = this;
    const keys = columnOf(world.components.Thing, 'placement').subarray(0, world.entities.highest + 1);
    const index = new KeyIndex(new Float64Array(keys));
    this.byPlacement = (key) => index.find(key);
    for (let thing = 1; thing <= world.entities.highest; thing++) if (this.isPlaced(thing)) index.add(thing);
    for (let thing = 1; thing <= world.entities.highest; thing++) this.disownIfRemoved(thing);
    this.followLocations(allLocations(world).filter((location) => !isTemplate(location)));
    // Plugins put their colliders in place as they are told of their things.
    followChanges(world);
    for (let thing = 1; thing <= world.entities.highest; thing++) this.unblock(thing);
  }

  /** The same for one instance, at a cost that does not grow with the world. `loaded` are the things of its image. */
  followWithin(locations: readonly CoreLocation[], loaded: readonly Entity[]): void {
    const { world } = this;
    const placed = loaded.filter((thing) => this.isPlaced(thing));
    const index = new Map(placed.map((thing) => [world.components.Thing.placement[thing], thing]));
    this.byPlacement = (key) => index.get(key) ?? NONE;
    for (const thing of placed) this.disownIfRemoved(thing);
    this.followLocations(locations);
    const inside = locations.flatMap(({ entity }) => treeOf(world, entity));
    const things = [...new Set([...inside, ...loaded.filter((thing) => thing !== NONE)])];
    followChangesOf(world, things);
    for (const thing of things) this.unblock(thing);
  }

  private isPlaced(thing: Entity): boolean {
    return this.world.components.Thing.placement[thing] !== 0 && !isLocation(this.world, thing);
  }

  /** A thing that has outlived its placement must not go back there. */
  private disownIfRemoved(thing: Entity): void {
    const { Thing, Locate } = this.world.components;
    if (this.matching.removed.has(Thing.placement[thing]) && Locate.outOfPlay[thing] === 0)
      managed(this.world).Locate.origin.set(thing, 0);
  }

  private followLocations(locations: readonly CoreLocation[]): void {
    for (const { entity, archetype } of locations)
      this.followContents(entity, this.world.components.Thing.placement[entity], archetype, false);
  }

  /** `holder` is none if it was used up or carried off. A fresh one was made just now, with all its contents. */
  private followContents(holder: Entity, holderKey: number, { contents }: Archetype, isFresh: boolean): void {
    if (contents.length === 0) return;
    const { world, matching } = this;
    const { Thing, Inventory } = world.components;
    const canHold = Inventory.has[holder] === 1;
    const made = new Map(
      isFresh ? childrenOf(world, holder).map((child) => [Thing.placement[child], child]) : [],
    );

    for (const placement of contents) {
      const key = placementKey(holderKey, placement);
      const formerKey = matching.formerKeys.get(key) ?? key;
      let thing = this.byPlacement(formerKey);
      const isNew = thing === NONE && (matching.added.has(key) || this.loader.cleared.has(formerKey));
      if (!isNew && made.has(key)) destroy(world, made.get(key) as Entity);
      if (isNew && canHold) thing = made.get(key) ?? this.placeNew(holder, placement);
      // Its holder may be with a logged-out player, and is still its home.
      else if (thing !== NONE && (holder !== NONE || formerKey !== key))
        this.rehome(thing, key, canHold ? holder : NONE, placement);

      const record = world.content.archetypes.get(placement.key) as Archetype;
      this.followContents(thing, key, record, isNew && canHold);
      const hasArrived = thing !== NONE && (isNew || formerKey !== key);
      if (hasArrived && !isFresh && !isInRow(world, thing))
        callMethod(world, 'stock', locationOf(world, thing).entity, thing);
    }
    if (canHold) equipAsRecorded(world, holder);
  }

  private placeNew(holder: Entity, placement: Placement): Entity {
    this.report.note(`${placement.key} is placed.`);
    return place(this.world, holder, placement);
  }

  /** It moves only if it was at home, or had to leave anyway. Otherwise it goes to the new home when it next resets. */
  private rehome(thing: Entity, key: number, home: Entity, { x, y, outOfPlay }: Placement): void {
    const { world } = this;
    const { Thing, Locate, Reset, Creature, Player } = world.components;
    const isAway = Locate.outOfPlay[thing] === 1;
    const isCarried = Player.has[carrierOf(world, thing)] === 1 || isInRow(world, thing);
    const isFree = isAtOrigin(world, thing) || Creature.has[thing] === 1 || this.loader.displaced.has(thing);
    const hasMoved =
      Locate.origin[thing] !== Thing.id[home] || Locate.originX[thing] !== x || Locate.originY[thing] !== y;
    managed(world).Thing.placement.set(thing, key);
    setOrigin(world, thing, home, x, y);
    if (home === NONE) {
      if (isAway && hasMoved) destroy(world, thing);
      return;
    }

    // Its record has lost its Reset, or its placement the mark that kept it out of play.
    if (isAway && !outOfPlay && Reset.due[thing] === 0) {
      move(world, thing, { into: home, x, y, outOfPlay: true, force: true });
      resetNow(world, thing);
      return;
    }
    if (!hasMoved || !(isAway || (isFree && !isCarried))) return;
    if (move(world, thing, { into: home, x, y, outOfPlay: isAway, force: true })) return;

    this.reportMove(thing, 'with its placement');
  }

  private reportMove(thing: Entity, why: string): void {
    const { world, report } = this;
    const { key } = archetypeOf(world, thing);
    if (world.components.Player.has[thing] === 1) report.cost(`a player moves ${why}.`);
    else if (this.holdsBelongings(thing)) report.cost(`${key} moves ${why}, and is or holds a player's.`);
    else report.note(`${key} moves ${why}.`);
  }

  private holdsBelongings(thing: Entity): boolean {
    return treeOf(this.world, thing).some((each) => this.loader.belongings.has(each));
  }

  /** Zones may put scenery and doors on blocked tiles, and a solid thing blocks its own. */
  private unblock(thing: Entity): void {
    const { world } = this;
    const { Locate, Creature } = world.components;
    if (
      !exists(world, thing) ||
      !isOnFloor(world, thing) ||
      world.obstacles.has(thing) ||
      isUnitless(world, thing)
    )
      return;
    const [into, x, y] = [Locate.parent[thing], Locate.x[thing], Locate.y[thing]];
    const { grid } = world.locations[into];
    if (grid.isOpen(x, y)) return;
    if (Creature.has[thing] === 0 && (isAtOrigin(world, thing) || this.isUnderCollider(into, x, y))) return;
    if (this.holdsBelongings(thing) && this.wasBlocked(thing)) return;

    const tile = grid.nearestOpen(x, y);
    mustMove(world, thing, tile ? { into, ...tile } : pickStart(world));
    this.reportMove(thing, 'off a blocked tile');
  }

  /** Play had it on a blocked tile, so the change is no reason to move it. */
  private wasBlocked(thing: Entity): boolean {
    const { old, world } = this;
    if (!old || this.loader.displaced.has(thing)) return false;
    const was = old.entities.find(world.components.Thing.id[thing]);
    const { parent, x, y } = old.components.Locate;
    return isOnFloor(old, was) && !old.locations[parent[was]].grid.isOpen(x[was], y[was]);
  }

  /** A door may shut over a pile in play. Moving that could carry it past a lock. */
  private isUnderCollider(location: Entity, x: number, y: number): boolean {
    const { grid, map } = this.world.locations[location];
    if (!map || x >= map.width || y >= map.height || map.blocked[y * map.width + x]) return false;
    return [...this.world.obstacles].some(([thing, at]) => {
      const covers =
        at.grid === grid && x >= at.x && x < at.x + at.width && y >= at.y && y < at.y + at.height;
      return covers && at.wall === undefined && this.world.shipped.Collider.has[thing] === 1;
    });
  }
}
