import { type Entity, NONE } from '../../ecs/columns.ts';
import { archetypeOf, nestedIn } from '../containment/tree.ts';
import type { CoreView } from '../world.ts';

/** Whether it returns after it leaves play. Its home may be out of the world, with a player who has logged out. */
export function hasHome(world: CoreView, thing: Entity): boolean {
  const { Reset, Locate } = world.components;
  return Reset.has[thing] === 1 && Locate.origin[thing] !== 0;
}

/** Where it returns to. None if it never will, or if that place is not in the world now. */
export function homeOf(world: CoreView, thing: Entity): Entity {
  return hasHome(world, thing) ? world.entities.find(world.components.Locate.origin[thing]) : NONE;
}

export function isAtHome(world: CoreView, thing: Entity): boolean {
  return hasHome(world, thing) && homeOf(world, thing) === world.components.Locate.parent[thing];
}

/**
 * Whether whoever takes it can have it only until they leave. Spawners and stacks at home hand out copies, and what an
 * instance placed becomes a copy on its way out.
 */
export function belongsToWorld(world: CoreView, thing: Entity): boolean {
  const yieldsCopies =
    world.components.Reset.spawn[thing] === 1 ||
    (archetypeOf(world, thing).isStackable && isAtHome(world, thing));
  return hasHome(world, thing) && !yieldsCopies && world.shipped.Instanced.has[thing] === 0;
}

/** Whether its holder loses it at logout. What is still in its own container stays with that. */
export function goesHome(world: CoreView, thing: Entity): boolean {
  return belongsToWorld(world, thing) && !isAtHome(world, thing);
}

/** What would go home, of a thing and all inside it, if a player took it. */
export function goingHomeWith(world: CoreView, thing: Entity): Entity[] {
  const inside = nestedIn(world, thing).filter((each) => goesHome(world, each));
  return belongsToWorld(world, thing) ? [thing, ...inside] : inside;
}
