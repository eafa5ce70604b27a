import { type Entity, NONE } from '../../ecs/columns.ts';
import { cellAt } from '../../space/cells.ts';
import { createBare, makeCopy } from '../containment/create.ts';
import type { Destination } from '../containment/move-checks.ts';
import { archetypeOf, isAtOrigin, isListed, isLocation } from '../containment/tree.ts';
import { leaverOf } from '../instances/left-behind.ts';
import { managed } from '../managed.ts';
import { copyComponents, setValues } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { shiftUnits } from './units.ts';

/** A new thing just like this one, but with no units, no contents and no place. */
export function cloneEmpty(world: CoreWorld, original: Entity): Entity {
  const { Thing, Inventory } = world.components;
  const clone = createBare(world, Thing.archetype[original]);
  // Its record may have stopped being a container since it was filled.
  if (Inventory.has[original]) setValues(world, clone, Inventory);
  managed(world).Thing.methods.set(clone, Thing.methods[original]);
  copyComponents(world, original, clone);
  return clone;
}

/** Takes units off a stack into a new one that is nowhere yet. */
export function split(world: CoreWorld, stack: Entity, units: number): Entity {
  const piece = cloneEmpty(world, stack);
  makeCopy(world, piece);
  shiftUnits(world, stack, piece, units);
  return piece;
}

/** Units leave their Reset behind, and merging restarts a clean-up. Any other saved value tells two stacks apart. */
function areAlike(world: CoreWorld, one: Entity, other: Entity): boolean {
  const { Thing, Inventory, Reset, CleanUp } = world.components;
  if (Thing.methods[one] !== Thing.methods[other] || Inventory.first[one] || Inventory.first[other])
    return false;
  for (const { component, has, columns } of world.entities.storages) {
    if (has[one] + has[other] === 0) continue;
    const { saved, managed: isManaged } = component.schema;
    if (!saved || isManaged || component === Reset || component === CleanUp) continue;
    if (has[one] !== has[other]) return false;
    for (const column of columns) if (column[one] !== column[other]) return false;
  }
  return true;
}

/** The smallest stack there that these units would join, or none. `owner` is a private drop's, by id. */
export function stackToJoin(
  world: CoreWorld,
  stack: Entity,
  { into, x = 0, y = 0 }: Destination,
  owner = 0,
): Entity {
  const { Thing, Private, Reset, Inventory, Locate } = world.components;
  if (!archetypeOf(world, stack).isStackable) return NONE;
  const isOnTile = isLocation(world, into);
  const { piles } = world.floor;
  const next = isOnTile ? piles.next : Locate.next;

  const leaver = leaverOf(world, stack, into);

  let smallest = NONE;
  let other = isOnTile ? piles.first[cellAt(world.locations[into].area, x, y)] : Inventory.first[into];
  for (; other > NONE; other = next[other]) {
    if (other === stack || Thing.archetype[other] !== Thing.archetype[stack] || !isListed(world, other))
      continue;
    if (isOnTile && (Locate.x[other] !== x || Locate.y[other] !== y)) continue;
    if (Private.owner[other] !== owner || Reset.has[other] === 1 || isAtOrigin(world, other)) continue;
    if (world.texts.read(world.shipped.LeftBehind.by[other]) !== leaver) continue;
    if (smallest !== NONE && Thing.amount[other] >= Thing.amount[smallest]) continue;
    if (areAlike(world, stack, other)) smallest = other;
  }
  return smallest;
}
