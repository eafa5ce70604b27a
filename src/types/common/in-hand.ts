import type { Entity } from '../../ecs/columns.ts';
import { useOf } from '../../world/containment/body.ts';
import { archetypeOf, isOnFloor } from '../../world/containment/tree.ts';
import { askGuards } from '../../world/methods/guards.ts';
import { type Refusal, refused } from '../../world/methods/outcome.ts';
import { vetoOf, vetoOfBagsAround } from '../../world/methods/vetoes.ts';
import { thingSentences } from '../../world/text/core-sentences/things.ts';
import { theName } from '../../world/text/names.ts';
import type { CoreView } from '../../world/world.ts';

const stillInUse = { held: 'stillHeld', worn: 'stillWorn', wielded: 'stillWielded' } as const;

export function refuseInUse(world: CoreView, thing: Entity): Refusal | undefined {
  const use = useOf(world, thing);
  if (!use) return undefined;
  return refused('in-use', thingSentences[stillInUse[use]](world, { thing: theName(world, thing) }));
}

/** Scenery, colliders and players stay where they are. So does an NPC, unless it is `Holdable`. */
export function isFixed(world: CoreView, thing: Entity): boolean {
  const { isNarrative, isPlayer, isNpc, holdable } = archetypeOf(world, thing);
  if (isNarrative || isPlayer || (isNpc && !holdable) || world.shipped.Collider.has[thing] === 1) return true;
  return askGuards(world, 'carry', thing) !== undefined;
}

export function refuseFixed(world: CoreView, thing: Entity): Refusal | undefined {
  return isFixed(world, thing)
    ? refused('fixed', thingSentences.cannotTake(world, { thing: theName(world, thing) }))
    : undefined;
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
