import type { Entity } from '../../ecs/columns.ts';
import { NONE } from '../../ecs/columns.ts';
import { isListed, nestedIn } from '../../world/containment/tree.ts';
import { askGuards } from '../../world/methods/guards.ts';
import type { Refusal } from '../../world/methods/outcome.ts';
import { refused } from '../../world/methods/outcome.ts';
import { vetoOf } from '../../world/methods/vetoes.ts';
import type { CoreView } from '../../world/world.ts';
import { refuseGoingHome } from './going-home.ts';
import { refuseInUse } from './in-hand.ts';

/** Why a thing, or something inside it, is not its holder's own. */
export function refuseNotOwn(world: CoreView, thing: Entity): Refusal | undefined {
  let refusal = askGuards(world, 'own', thing);
  for (const each of nestedIn(world, thing)) refusal ??= askGuards(world, 'own', each);
  return refusal;
}

/** Why whoever had a thing could not keep it, with all inside it, past a logout. */
export function refuseUnkeepable(world: CoreView, thing: Entity): Refusal | undefined {
  return refuseNotOwn(world, thing) ?? refuseGoingHome(world, thing);
}

/** Why a creature may not hand a thing in its pack to someone else. */
export function refuseGiving(world: CoreView, owner: Entity, thing: Entity): Refusal | undefined {
  if (thing === NONE || world.components.Locate.parent[thing] !== owner || !isListed(world, thing))
    return refused('not-carried');
  let refusal = refuseInUse(world, thing);
  // The receiver is shown all that it holds, so it must hold nothing that is locked away from its owner.
  for (const each of [thing, ...nestedIn(world, thing)])
    refusal ??=
      askGuards(world, 'reachInto', each, owner) ??
      askGuards(world, 'own', each) ??
      vetoOf(world, each, 'TRADE');
  return refusal ?? refuseGoingHome(world, thing);
}
