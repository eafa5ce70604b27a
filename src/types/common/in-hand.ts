import type { Entity } from '../../ecs/columns.ts';
import { useOf } from '../../things/body.ts';
import { clause, pronounFor } from '../../things/grammar.ts';
import { askGuards } from '../../things/guards.ts';
import { subject, theName } from '../../things/names.ts';
import { type Refusal, refused } from '../../things/outcome.ts';
import { archetypeOf, isOnFloor } from '../../things/tree.ts';
import { vetoOf, vetoOfBagsAround } from '../../things/vetoes.ts';
import type { CoreView } from '../../things/world.ts';

export function refuseInUse(world: CoreView, thing: Entity): Refusal | undefined {
  const use = useOf(world, thing);
  if (!use) return undefined;
  const name = subject(world, thing);
  return refused('in-use', `${clause(name, 'is')} ${use}: remove ${pronounFor(name)} first.`);
}

/** Scenery, colliders and players stay where they are. So does an NPC, unless it is `Holdable`. */
export function isFixed(world: CoreView, thing: Entity): boolean {
  const { isNarrative, isPlayer, isNpc, holdable } = archetypeOf(world, thing);
  if (isNarrative || isPlayer || (isNpc && !holdable) || world.shipped.Collider.has[thing] === 1) return true;
  return askGuards(world, 'carry', thing) !== undefined;
}

export function refuseFixed(world: CoreView, thing: Entity): Refusal | undefined {
  return isFixed(world, thing) ? refused('fixed', `You can't take ${theName(world, thing)}.`) : undefined;
}

/** Acting on a thing that is deep in a pack takes it out, so whatever would refuse TAKE refuses that too. */
export function refuseUnpacking(world: CoreView, thing: Entity, carrier: Entity): Refusal | undefined {
  if (world.components.Locate.parent[thing] === carrier) return undefined;
  return (
    vetoOfBagsAround(world, thing, 'TAKEOUT') ?? vetoOf(world, thing, 'TAKE') ?? refuseFixed(world, thing)
  );
}

/** The vetoes that would keep an actor from getting a thing into their own hands, from the floor or from their pack. */
export function refuseTaking(world: CoreView, thing: Entity, actor: Entity): Refusal | undefined {
  if (!isOnFloor(world, thing)) return refuseUnpacking(world, thing, actor);
  return vetoOf(world, thing, 'GET') ?? vetoOf(world, world.components.Locate.parent[thing], 'GET');
}
