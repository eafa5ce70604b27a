import type { Entity } from '../ecs/columns.ts';
import * as inHand from '../types/common/in-hand.ts';
import * as ownership from '../types/common/ownership.ts';
import { archetypeOf } from '../world/containment/tree.ts';
import * as reach from '../world/locations/reach.ts';
import type { Refusal } from '../world/methods/outcome.ts';
import * as vetoes from '../world/methods/vetoes.ts';
import type { WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import { checkEntity, checkName, checkThing } from './checks/arguments.ts';

// The checks that the core's own verbs make. Most other functions change the world without them.

/** Whether nobody can pick it up. */
export function isFixed(world: WorldView, thing: Entity): boolean {
  checkThing('isFixed', world, 'thing', thing);
  return inHand.isFixed(coreOf(world), thing);
}

/** Whether anybody may take things out of it, with no key. */
export function isOpenBag(world: WorldView, holder: Entity): boolean {
  checkThing('isOpenBag', world, 'holder', holder);
  return reach.isOpenBag(coreOf(world), holder);
}

/** The veto, if any, on getting it from the floor or out of a bag. */
export function refuseTaking(world: WorldView, thing: Entity, actor: Entity): Refusal | undefined {
  checkThing('refuseTaking', world, 'thing', thing);
  checkThing('refuseTaking', world, 'actor', actor);
  return inHand.refuseTaking(coreOf(world), thing, actor);
}

/** Why its holder could not keep it past a logout: it is not theirs, or will go home. */
export function refuseUnkeepable(world: WorldView, thing: Entity): Refusal | undefined {
  checkThing('refuseUnkeepable', world, 'thing', thing);
  return ownership.refuseUnkeepable(coreOf(world), thing);
}

/** Why its owner may not hand it to someone else. These are the rules of a trade. */
export function refuseGiving(world: WorldView, owner: Entity, thing: Entity): Refusal | undefined {
  checkEntity('refuseGiving', world, 'owner', owner);
  checkEntity('refuseGiving', world, 'thing', thing);
  return ownership.refuseGiving(coreOf(world), owner, thing);
}

/** The refusal that a thing's record gives under a key of its `Veto`, such as `COMBAT`. */
export function vetoOf(world: WorldView, thing: Entity, key: string): Refusal | undefined {
  checkThing('vetoOf', world, 'thing', thing);
  checkName('vetoOf', 'key', key);
  const { vetoes: written } = archetypeOf(coreOf(world), thing);
  return Object.hasOwn(written, key) ? vetoes.vetoOf(coreOf(world), thing, key) : undefined;
}
