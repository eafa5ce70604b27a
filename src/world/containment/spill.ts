import type { Entity } from '../../ecs/columns.ts';
import { spotOf } from '../locations/travel.ts';
import type { CoreWorld } from '../world.ts';
import { transfer } from './transfer.ts';
import { outermost } from './tree.ts';

/** Lets things fall where their holder is. They fall past the limit on piles, as the other choice is to lose them. */
export function spill(world: CoreWorld, holder: Entity, things: readonly Entity[]): void {
  const spot = { ...spotOf(world, outermost(world, holder)), force: true };
  for (const thing of things) transfer(world, thing, spot);
}
