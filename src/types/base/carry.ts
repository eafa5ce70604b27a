import type { Entity } from '../../ecs/columns.ts';
import { spill } from '../../world/containment/spill.ts';
import { readPile } from '../../world/containment/transfer.ts';
import { contentsOf } from '../../world/containment/tree.ts';
import { isCarriedBy } from '../../world/locations/reach.ts';
import { done, type Outcome, refused } from '../../world/methods/outcome.ts';
import { vetoOf } from '../../world/methods/vetoes.ts';
import { consume } from '../../world/resets/junk.ts';
import { thingSentences } from '../../world/text/core-sentences/things.ts';
import { labelOf } from '../../world/text/labels.ts';
import { countedName, theName } from '../../world/text/names.ts';
import type { CoreView, CoreWorld } from '../../world/world.ts';
import { warnOfGoingHome } from '../common/going-home.ts';
import { refuseFixed, refuseInUse } from '../common/in-hand.ts';
import { refuseNotOwn } from '../common/ownership.ts';
import { actWording, announceAct } from '../common/wording.ts';
import type { CoreCarryContext } from '../core-type.ts';

export function get(
  { world, effects }: CoreCarryContext,
  pile: Entity,
  actor: Entity,
  wanted: number,
): Outcome {
  const wasPrivate = world.components.Private.has[pile] === 1;
  const taken = refuseFixed(world, pile) ?? effects.pickUp(readPile(world, pile), wanted);
  if (taken.kind === 'refused') return taken;

  const { thing, amount } = taken;
  const wording = actWording(world, actor, 'get', countedName(world, thing, amount));
  effects.announce({ kind: 'get', thing, amount }, wasPrivate ? { actor: wording.actor } : wording);
  effects.tell(labelOf(world, 'taken', thing, '\n', amount));
  effects.tell(warnOfGoingHome(world, thing));
  return done;
}

export function drop(
  { world, effects }: CoreCarryContext,
  carried: Entity,
  actor: Entity,
  wanted: number,
): Outcome {
  const inUse = refuseInUse(world, carried);
  if (inUse) return inUse;

  const dropped = effects.putDown(carried, wanted);
  if (dropped.kind === 'refused') return dropped;

  const { thing, amount } = dropped;
  const wording = actWording(world, actor, 'drop', countedName(world, thing, amount));
  const isPrivate = world.components.Private.has[thing] === 1;
  effects.announce({ kind: 'drop', thing, amount }, isPrivate ? { actor: wording.actor } : wording);
  return done;
}

/** The outermost things inside that veto JUNK. */
function unjunkable(world: CoreView, holder: Entity): Entity[] {
  return contentsOf(world, holder).flatMap((thing) =>
    vetoOf(world, thing, 'JUNK') ? [thing] : unjunkable(world, thing),
  );
}

export function junkCarried(world: CoreWorld, thing: Entity, actor: Entity, wanted: number): Outcome {
  const inUse = refuseInUse(world, thing);
  if (inUse) return inUse;
  const notOwn = refuseNotOwn(world, thing);
  if (notOwn) return notOwn;
  const kept = unjunkable(world, thing);
  if (kept.some((each) => !isCarriedBy(world, each, actor))) {
    // The vetoing thing is locked away from the actor, so it is neither named nor spilt.
    return refused('vetoed', thingSentences.hiddenUnjunkable(world, { thing: theName(world, thing) }));
  }
  if (kept.length > 0 && !world.rules.junkLeavesVetoed) {
    const veto = vetoOf(world, kept[0], 'JUNK')?.text ?? '';
    const values = { thing: theName(world, thing), content: theName(world, kept[0]), veto };
    return refused('vetoed', thingSentences.unjunkableInside(world, values));
  }

  const amount = Math.min(wanted, world.components.Thing.amount[thing]);
  announceAct(world, { kind: 'junk', actor, thing, amount }, countedName(world, thing, amount));
  spill(world, actor, kept);
  consume(world, thing, amount);
  return done;
}
