import type { Entity } from '../../ecs/columns.ts';
import { type Refusal, refused } from '../../world/methods/outcome.ts';
import { goingHomeWith } from '../../world/resets/home.ts';
import { thingSentences } from '../../world/text/core-sentences/things.ts';
import { listOf, theName } from '../../world/text/names.ts';
import type { CoreView } from '../../world/world.ts';

export function goingHomeLine(world: CoreView, things: readonly Entity[]): string {
  if (things.length === 0) return '';
  const names = things.map((thing) => theName(world, thing));
  return thingSentences.goesHome(world, { things: listOf(world, names) });
}

/** What someone who has just taken a thing must know about it and its contents, or ''. */
export function warnOfGoingHome(world: CoreView, thing: Entity): string {
  return goingHomeLine(world, goingHomeWith(world, thing));
}

export function refuseGoingHome(world: CoreView, thing: Entity): Refusal | undefined {
  const warning = warnOfGoingHome(world, thing);
  return warning === '' ? undefined : refused('goes-home', warning);
}
