import { type Entity, NONE } from '../ecs/columns.ts';
import { type AnyComponent, columnOf } from '../ecs/component.ts';
import { createBare, makeCopy } from './create.ts';
import { onTile } from './floor.ts';
import { managed } from './managed.ts';
import type { Destination } from './move-checks.ts';
import { archetypeOf, contentsOf, isAtOrigin, isLocation } from './tree.ts';
import { shiftUnits } from './units.ts';
import { copyComponents, setValues } from './values.ts';
import type { World, WorldView } from './world.ts';

/** A new thing just like this one, but with no units, no contents and no place. */
export function cloneEmpty(world: World, original: Entity): Entity {
  const { Thing, Inventory } = managed(world);
  const clone = createBare(world, Thing.archetype[original]);
  // Its record may have stopped being a container since it was filled.
  if (Inventory.has[original]) setValues(world, clone, Inventory);
  Thing.methods[clone] = Thing.methods[original];
  copyComponents(world, original, clone);
  return clone;
}

/** Takes units off a stack into a new one that is nowhere yet. */
export function split(world: World, stack: Entity, units: number): Entity {
  const piece = cloneEmpty(world, stack);
  makeCopy(world, piece);
  shiftUnits(world, stack, piece, units);
  return piece;
}

/** Those that tell two stacks apart. Units leave their Reset behind, and merging restarts a clean-up. */
function tellingComponents(world: WorldView, stack: Entity): AnyComponent[] {
  const { Reset, CleanUp } = world.components;
  return world.entities
    .componentsOf(stack)
    .filter((each) => each.schema.saved && !each.schema.managed && each !== Reset && each !== CleanUp);
}

function areAlike(world: WorldView, one: Entity, other: Entity): boolean {
  const { Thing, Inventory } = world.components;
  if (Thing.methods[one] !== Thing.methods[other] || Inventory.first[one] || Inventory.first[other])
    return false;
  const components = tellingComponents(world, one);
  const isSame = (component: AnyComponent): boolean =>
    component.has[other] === 1 &&
    component.schema.fields.every(
      ({ name }) => columnOf(component, name)[one] === columnOf(component, name)[other],
    );
  return components.length === tellingComponents(world, other).length && components.every(isSame);
}

/** The smallest stack there that these units would join, or none. `owner` is a private drop's, by id. */
export function stackToJoin(world: WorldView, stack: Entity, to: Destination, owner = 0): Entity {
  const { Thing, Private, Reset } = world.components;
  if (!archetypeOf(world, stack).isStackable) return NONE;
  const there = isLocation(world, to.into)
    ? onTile(world, world.floor.piles, to.into, to.x ?? 0, to.y ?? 0)
    : contentsOf(world, to.into);

  let smallest = NONE;
  for (const other of there) {
    if (other === stack || Thing.archetype[other] !== Thing.archetype[stack]) continue;
    if (Private.owner[other] !== owner || Reset.has[other] === 1 || isAtOrigin(world, other)) continue;
    if (smallest !== NONE && Thing.amount[other] >= Thing.amount[smallest]) continue;
    if (areAlike(world, stack, other)) smallest = other;
  }
  return smallest;
}
