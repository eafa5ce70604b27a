import type { Archetype } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import { archetypeOf } from '../../world/containment/tree.ts';
import type { MethodName } from '../../world/methods/methods.ts';
import type { CoreView } from '../../world/world.ts';

/** Whether a verb could act on a thing. Of several things with one name, those that pass are meant. */
export type Preference = (world: CoreView, thing: Entity) => boolean;

export const isCreature: Preference = (world, thing) => world.components.Creature.has[thing] === 1;

/** Not held, worn or wielded. */
export const isSpare: Preference = (world, thing) => world.components.Holding.has[thing] === 0;

/** No scenery, no collider and no creature. */
export const canBeLifted: Preference = (world, thing) =>
  !archetypeOf(world, thing).isNarrative && !isCreature(world, thing) && !world.shipped.Collider.has[thing];

export const isLoose: Preference = (world, thing) => canBeLifted(world, thing) && isSpare(world, thing);

/** Things whose type or hooks do more with a method than the base type does. */
export function answering(method: MethodName): Preference {
  return (world, thing) => world.methods.overrides(world, thing, method);
}

/** Whether things of a record can be picked up, as far as the record shows. */
export function isLooseRecord({ isNarrative, isPlayer, isFixture, isNpc, holdable }: Archetype): boolean {
  return !isNarrative && !isPlayer && !isFixture && (!isNpc || holdable !== undefined);
}
