import { type Entity, NONE } from '../../ecs/columns.ts';
import { isTemplate } from '../instances/instances.ts';
import { countPiles } from '../locations/floor.ts';
import { type Refusal, refused } from '../methods/outcome.ts';
import { placeSentences } from '../text/core-sentences/places.ts';
import { thingSentences } from '../text/core-sentences/things.ts';
import { theName } from '../text/names.ts';
import type { CoreView } from '../world.ts';
import { archetypeOf, childrenOf, exists, isInside, isListed, isLocation } from './tree.ts';

export interface Destination {
  /** A location, a container or a creature. */
  readonly into: Entity;
  /** The tile, on a map. */
  readonly x?: number;
  readonly y?: number;
  readonly outOfPlay?: boolean;
  /** Past capacities and limits, for what must go somewhere: a thing going home, or one being loaded. */
  readonly force?: boolean;
  /** The place among its siblings that it had before. By default it comes last. */
  readonly order?: number;
}

/** Why a thing cannot go there. With `asCopy`, why one more like it cannot. */
export function checkMove(
  world: CoreView,
  thing: Entity,
  to: Destination,
  asCopy = false,
): Refusal | undefined {
  const { Inventory, Player, Locate } = world.components;
  if (!exists(world, thing) || !exists(world, to.into)) return refused('gone');
  // A location, a row or the world's entity.
  if (Locate.has[thing] === 0) return refused('fixed');
  if (isLocation(world, to.into)) return checkFloor(world, thing, to);
  if (Player.has[thing] === 1) return refused('fixed');

  let depth = 0;
  for (let holder = to.into; holder !== NONE; holder = Locate.parent[holder]) {
    if (holder === thing) return refused('would-contain-itself');
    if (!isLocation(world, holder)) depth++;
  }
  if (Inventory.has[to.into] === 0) return refused('not-a-container');
  if (to.force) return undefined;
  if (depth + heightOf(world, thing) > world.limits.containerDepth) {
    return refused('too-deep', thingSentences.tooDeep(world, { depth: world.limits.containerDepth }));
  }
  return checkCapacity(world, thing, to.into, asCopy);
}

function heightOf(world: CoreView, thing: Entity): number {
  return childrenOf(world, thing).reduce((most, child) => Math.max(most, 1 + heightOf(world, child)), 0);
}

function checkFloor(
  world: CoreView,
  thing: Entity,
  { into, x = 0, y = 0, force }: Destination,
): Refusal | undefined {
  const { grid } = world.locations[into];
  const isTile =
    Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < grid.width && y < grid.height;
  if (!isTile) return refused('blocked', placeSentences.offTheMap(world));
  if (force) return undefined;
  if (isTemplate(world.locations[into])) return refused('blocked');
  if (world.components.Creature.has[thing] === 1) return grid.isOpen(x, y) ? undefined : refused('blocked');

  const { pilesOnTile } = world.limits;
  if (countPiles(world, into, x, y) < pilesOnTile) return undefined;
  return refused('no-room', thingSentences.tileFull(world, { count: pilesOnTile }));
}

function checkCapacity(world: CoreView, thing: Entity, holder: Entity, asCopy: boolean): Refusal | undefined {
  const { Inventory, Locate } = world.components;
  const { capacity = Number.POSITIVE_INFINITY } = archetypeOf(world, holder);
  const isThere = !asCopy && Locate.parent[thing] === holder && isListed(world, thing);
  if (!isThere && Inventory.count[holder] >= capacity) {
    const sentence = capacity === 0 ? thingSentences.noCapacity : thingSentences.containerFull;
    const values = { container: theName(world, holder), count: capacity };
    return refused('no-room', sentence(world, values));
  }

  let outer = holder;
  while (
    isListed(world, outer) &&
    Locate.parent[outer] !== NONE &&
    !isLocation(world, Locate.parent[outer])
  ) {
    outer = Locate.parent[outer];
  }
  const added = !asCopy && isInside(world, thing, outer) ? 0 : 1 + Inventory.nested[thing];
  const { thingsCarried } = world.limits;
  if (added === 0 || Inventory.nested[outer] + added <= thingsCarried) return undefined;
  return refused('no-room', thingSentences.packFull(world, { count: thingsCarried }));
}
