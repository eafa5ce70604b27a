import type { Entity } from '../../ecs/columns.ts';
import { startUsing, stopUsing, useOf } from '../../world/containment/body.ts';
import { done, type Outcome, refused } from '../../world/methods/outcome.ts';
import { thingSentences } from '../../world/text/core-sentences/things.ts';
import { nameOf, theName } from '../../world/text/names.ts';
import type { CoreWorld } from '../../world/world.ts';
import { announceAct } from './wording.ts';

const useFor = { hold: 'held', wear: 'worn', wield: 'wielded' } as const;

export function equip(world: CoreWorld, thing: Entity, actor: Entity, kind: keyof typeof useFor): Outcome {
  const isInHand = world.components.Locate.parent[thing] === actor;
  const refusal = isInHand
    ? startUsing(world, thing, useFor[kind])
    : refused('not-carried', thingSentences.takeFirst(world, { thing: theName(world, thing) }));
  if (refusal) return refusal;
  announceAct(world, { kind, actor, thing }, nameOf(world, thing));
  return done;
}

export function unequip(world: CoreWorld, thing: Entity, actor: Entity): Outcome {
  if (!useOf(world, thing))
    return refused('not-in-use', thingSentences.notInUse(world, { thing: theName(world, thing) }));
  stopUsing(world, thing);
  announceAct(world, { kind: 'remove', actor, thing }, nameOf(world, thing));
  return done;
}
