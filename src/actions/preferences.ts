import type { Entity } from '../ecs/columns.ts';
import type { MethodName } from '../things/methods.ts';
import { archetypeOf } from '../things/tree.ts';
import type { WorldView } from '../things/world.ts';

/** Whether a verb could act on a thing. Of several things with one name, those that pass are meant. */
export type Preference = (world: WorldView, thing: Entity) => boolean;

export const isPlayer: Preference = (world, thing) => world.components.Player.has[thing] === 1;

export const isCreature: Preference = (world, thing) => world.components.Creature.has[thing] === 1;

/** Not held, worn or wielded. */
export const isSpare: Preference = (world, thing) => world.components.Holding.has[thing] === 0;

/** No scenery, no door and no creature. */
export const canBeLifted: Preference = (world, thing) =>
  !archetypeOf(world, thing).isNarrative && !isCreature(world, thing) && !world.components.Door.has[thing];

export const isLoose: Preference = (world, thing) => canBeLifted(world, thing) && isSpare(world, thing);

/** Things whose type or hooks do more with a method than the base type does. */
export function answering(method: MethodName): Preference {
  return (world, thing) => world.methods.overrides(world, thing, method);
}
