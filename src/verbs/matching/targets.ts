import { type Entity, NONE } from '../../ecs/columns.ts';
import { ALL } from '../../world/containment/transfer.ts';
import { contentsOf, isListed } from '../../world/containment/tree.ts';
import { canSee, gapBetween, inSight } from '../../world/locations/floor.ts';
import { isAtHand, isCarriedBy, isClosedTo } from '../../world/locations/reach.ts';
import { later, type Outcome, type Refusal, refused } from '../../world/methods/outcome.ts';
import { commandSentences } from '../../world/text/core-sentences/commands.ts';
import { holderShownIn } from '../../world/windows/windows.ts';
import type { CoreView, CoreWorld } from '../../world/world.ts';
import {
  type Act,
  type Approach,
  actOf,
  isRefusal,
  type Phrase,
  type Step,
  type VerbContext,
} from '../verb.ts';
import type { Scope } from '../verb-definition.ts';
import { Candidates } from './candidates.ts';
import { nameAll } from './matcher.ts';
import type { Preference } from './preferences.ts';

export function thingsIn({ world, actor }: VerbContext, scope: Scope): Entity[] {
  const carried = scope === 'seen' ? [] : contentsOf(world, actor);
  const seen = scope === 'carried' ? [] : inSight(world, actor);
  if (scope !== 'seen, then carried') return carried.concat(seen);
  // What is carried still comes before what must be walked to.
  const firstFar = seen.findIndex((thing) => gapBetween(world, actor, thing) > 1);
  return firstFar < 0 ? seen.concat(carried) : seen.slice(0, firstFar).concat(carried, seen.slice(firstFar));
}

/** Another player in sight. When someone is addressed, their name wins over any alias or word of the matcher's. */
export function playerNamed({ world, actor }: VerbContext, name: string): Entity {
  const player = world.players.named(name)?.entity ?? NONE;
  return player !== actor && canSee(world, actor, player) ? player : NONE;
}

export function askWhat(world: CoreView, { word }: Phrase): Refusal {
  return refused('bad-request', commandSentences.what(world, { command: word }));
}

/** How the sentence ends that says that a thing was not found. */
export function whereSought(world: CoreView, scope: Scope): string {
  return commandSentences[scope === 'carried' ? 'whereCarried' : 'whereHere'](world);
}

/** One act for each thing that the words name. */
export function actsOn(
  context: VerbContext,
  verb: string,
  phrase: Phrase,
  among: Scope | { things: readonly Entity[]; where: string },
  { prefers, other = 0 }: { prefers?: Preference; other?: number } = {},
): Step[] {
  const { things, where } =
    typeof among === 'string'
      ? { things: thingsIn(context, among), where: whereSought(context.world, among) }
      : among;
  const named = nameAll(new Candidates(context, things, phrase.words, prefers), phrase.words, where);
  if (named.length === 0) return [askWhat(context.world, phrase)];
  const { id } = context.world.components.Thing;
  return named.map((match) =>
    isRefusal(match) ? match : actOf(verb, { thing: id[match.thing], amount: match.amount, other }),
  );
}

/** In sight, carried, or in a container that the actor could look into. */
export function isInView({ world, actor }: VerbContext, thing: Entity): boolean {
  const { Locate, Creature, Body, Thing } = world.components;
  if (canSee(world, actor, thing) || isCarriedBy(world, thing, actor)) return true;
  const holder = Locate.parent[thing];
  if (!isListed(world, thing)) return false;
  if (holder !== NONE && holderShownIn(world.players.of(actor)?.window) === Thing.id[holder]) return true;
  const isAnothers = Creature.has[holder] === 1 || Body.has[holder] === 1;
  return !isAnothers && isAtHand(world, actor, holder) && !isClosedTo(world, actor, holder);
}

/** A carried thing needs no approach. One in sight is walked up to. */
export function approachThing({ world, actor }: VerbContext, id: number): Approach | Refusal | undefined {
  const thing = world.entities.find(id);
  if (thing === NONE) return refused('gone');
  if (thing === actor || isCarriedBy(world, thing, actor)) return undefined;
  return canSee(world, actor, thing) ? { kind: 'thing', thing, toLift: false } : refused('not-found');
}

export function needCarried({ world, actor }: VerbContext, id: number): Refusal | undefined {
  return isCarriedBy(world, world.entities.find(id), actor) ? undefined : refused('not-carried');
}

export function amountOf(act: Act): number {
  return act.amount ?? ALL;
}

/** Settles an act once everyone has moved, if its thing is still at hand by then. */
export function settleOn(
  { actor }: VerbContext,
  id: number,
  run: (world: CoreWorld, thing: Entity) => Outcome,
): Outcome {
  return later((world) => {
    const thing = world.entities.find(id);
    return isAtHand(world, actor, thing) ? run(world, thing) : refused('gone');
  });
}
