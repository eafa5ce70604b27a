import { type Entity, NONE } from '../../ecs/columns.ts';
import { equipAsRecorded } from '../containment/body.ts';
import { makeCopy, setOriginHere } from '../containment/create.ts';
import { mustMove } from '../containment/move.ts';
import { archetypeOf, childrenOf, isListed } from '../containment/tree.ts';
import { homeOf } from '../resets/home.ts';
import { sendHome, startRefill } from '../resets/junk.ts';
import type { CoreView, CoreWorld } from '../world.ts';
import { cloneEmpty, split } from './stacks.ts';
import { addUnits } from './units.ts';

function isSpawner(world: CoreView, thing: Entity): boolean {
  return world.components.Reset.spawn[thing] === 1 && homeOf(world, thing) !== NONE;
}

/** The copy gets spawners of its own. Whatever else is in play inside goes with it. */
function cloneSpawner(world: CoreWorld, original: Entity): Entity {
  const { Thing, Locate } = world.components;
  const clone = cloneEmpty(world, original);
  addUnits(world, clone, Thing.amount[original], 'rules');
  for (const child of childrenOf(world, original)) {
    if (isSpawner(world, child) && homeOf(world, child) === original) {
      const inner = cloneSpawner(world, child);
      mustMove(world, inner, { into: clone, outOfPlay: Locate.outOfPlay[child] === 1 });
      setOriginHere(world, inner);
    } else if (isListed(world, child)) {
      mustMove(world, child, { into: clone });
    }
  }
  equipAsRecorded(world, clone);
  return clone;
}

/** Whether taking this much of it makes a new thing, and leaves the old one behind. */
export function staysBehind(world: CoreView, thing: Entity, units: number): boolean {
  const isRefilled = archetypeOf(world, thing).isStackable && homeOf(world, thing) !== NONE;
  return units < world.components.Thing.amount[thing] || isRefilled || isSpawner(world, thing);
}

/** What someone gets who takes this much of a thing: itself, units off its stack, or a spawner's copy. */
export function portionOf(world: CoreWorld, thing: Entity, units: number): Entity {
  const { isStackable } = archetypeOf(world, thing);
  if (!staysBehind(world, thing, units)) {
    if (isStackable) makeCopy(world, thing);
    return thing;
  }
  const portion = isStackable ? split(world, thing, units) : cloneSpawner(world, thing);
  makeCopy(world, portion);
  if (isStackable && world.components.Thing.amount[thing] > 0) startRefill(world, thing);
  else sendHome(world, thing);
  return portion;
}
