import type { Entity } from '../../ecs/columns.ts';
import { useOf } from '../../things/body.ts';
import { clause, pronounFor } from '../../things/grammar.ts';
import { subject, theName } from '../../things/names.ts';
import { type Refusal, refused } from '../../things/outcome.ts';
import { archetypeOf } from '../../things/tree.ts';
import { vetoOf, vetoOfBagsAround } from '../../things/vetoes.ts';
import type { WorldView } from '../../things/world.ts';

export function refuseInUse(world: WorldView, thing: Entity): Refusal | undefined {
  const use = useOf(world, thing);
  if (!use) return undefined;
  const name = subject(world, thing);
  return refused('in-use', `${clause(name, 'is')} ${use}: remove ${pronounFor(name)} first.`);
}

/** Scenery, doors and players stay where they are. So does an NPC, unless it is `Holdable`. */
export function refuseFixed(world: WorldView, thing: Entity): Refusal | undefined {
  const { Door, Fight } = world.components;
  const { isNarrative, isPlayer, isNpc, holdable } = archetypeOf(world, thing);
  const isFixed = isNarrative || isPlayer || (isNpc && !holdable) || Door.has[thing] || Fight.has[thing];
  return isFixed ? refused('fixed', `You can't take ${theName(world, thing)}.`) : undefined;
}

/** Acting on a thing that is deep in a pack takes it out, so whatever would refuse TAKE refuses that too. */
export function refuseUnpacking(world: WorldView, thing: Entity, carrier: Entity): Refusal | undefined {
  if (world.components.Locate.parent[thing] === carrier) return undefined;
  return (
    vetoOfBagsAround(world, thing, 'TAKEOUT') ?? vetoOf(world, thing, 'TAKE') ?? refuseFixed(world, thing)
  );
}
